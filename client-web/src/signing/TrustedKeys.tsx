import { Download, FileUp, X } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { storageRefused } from "../storage/stored";
import { Button } from "../ui/Button";
import { FileButton } from "../ui/FileButton";
import { ErrorNote, Note } from "../ui/Note";
import { saveFile } from "../ui/saveFile";
import { allowListFile, type FoundKeys, findKeys, findKeysIn, type NamedKey } from "./publicKeys";
import { distrust, KEY_NAME_MAX_CHARS, trust, trustedKeys } from "./trust";

/** What came of the latest keys that were offered. */
interface Offer {
  trusted: number;
  bad: number;
  own: boolean;
}

/** The list of trusted keys, and the ways to add to it. */
export function TrustedKeys({ ownCode }: { ownCode: string | undefined }) {
  const text = t().signing.trusted;
  const heading = useRef<HTMLHeadingElement>(null);
  const [code, setCode] = useState("");
  const [name, setName] = useState("");
  const [offer, setOffer] = useState<Offer | null>(null);
  const keys = trustedKeys();

  const add = (found: readonly (FoundKeys | null)[]) => {
    const all = found.flatMap((each) => each?.keys ?? []);
    const others = all.filter((key) => key.code !== ownCode);
    trust(others.length === 1 && name.trim() ? others.map((key) => ({ ...key, name })) : others);
    const bad = found.reduce((sum, each) => sum + (each?.bad ?? 1), 0);
    setOffer({ trusted: others.length, bad, own: others.length < all.length });
    if (others.length === 0) return;
    setCode("");
    setName("");
  };
  // The fields take the key back, so that a slip is undone with one press.
  const remove = (key: NamedKey) => {
    distrust(key.code);
    setCode(key.code);
    setName(key.name);
    setOffer(null);
    heading.current?.focus();
  };
  const download = () =>
    saveFile(new Blob([allowListFile(keys)], { type: "application/json" }), "gomoku-allowed-keys.json");

  return (
    <section class="stack tight">
      <div class="keys-head">
        <h3 ref={heading} tabIndex={-1}>
          {text.title}
        </h3>
        {keys.length > 0 && <Button class="plain" icon={Download} label={text.download} onPress={download} />}
      </div>
      {keys.length === 0 ? (
        <p class="quiet small">{text.none}</p>
      ) : (
        <ul class="key-rows card" aria-label={text.title}>
          {keys.map((key) => (
            <li key={key.code}>
              <div>
                <p class="clipped" dir="auto">
                  {key.name || text.unnamed}
                </p>
                <p class="key-code quiet">{key.code}</p>
              </div>
              <Button
                class="plain"
                icon={X}
                label={text.remove(key.name || key.code)}
                onPress={() => remove(key)}
              />
            </li>
          ))}
        </ul>
      )}
      <form
        class="stack tight"
        onSubmit={(event) => {
          event.preventDefault();
          add([findKeys(code)]);
        }}
      >
        <div class="key-fields">
          <label class="field">
            <span class="field-label">{text.code}</span>
            <input
              class="input"
              value={code}
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              onInput={(event) => setCode(event.currentTarget.value)}
            />
          </label>
          <label class="field">
            <span class="field-label">{text.name}</span>
            <input
              class="input"
              value={name}
              maxLength={KEY_NAME_MAX_CHARS}
              placeholder={t().common.optional}
              autocomplete="off"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
        </div>
        <div class="row fill">
          <Button disabled={code.trim() === ""}>{text.add}</Button>
          <FileButton icon={FileUp} onFiles={async (files) => add(await Promise.all(files.map(findKeysIn)))}>
            {text.fromFile}
          </FileButton>
        </div>
      </form>
      {offer && <OfferNote {...offer} />}
      {keys.length > 0 && storageRefused.value && <Note>{text.unstored}</Note>}
    </section>
  );
}

function OfferNote({ trusted, bad, own }: Offer) {
  const text = t().signing.trusted;
  if (trusted === 0) return <ErrorNote>{own ? text.isOwn : text.noKey}</ErrorNote>;
  return (
    <p class="small" role="status">
      {text.added(trusted)} {bad > 0 && text.bad(bad)}
    </p>
  );
}
