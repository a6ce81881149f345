import { useId, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { navigate } from "../shell/router";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import { PAIRING_ID_CHARS } from "../wire/generated";
import { pairingPath, readId } from "./address";

/** Where a friend's id is typed. `own` is the one that this page shows. */
export function IdForm({ own }: { own?: string }) {
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<"bad" | "own" | null>(null);
  const field = useId();
  const text = t().peer;
  return (
    <form
      class="field"
      onSubmit={(event) => {
        event.preventDefault();
        const id = readId(typed);
        if (id === null || id === own) setFault(id === null ? "bad" : "own");
        else navigate(pairingPath(id));
      }}
    >
      <label class="field-label" for={field}>
        {text.theirId}
      </label>
      <div class="link-row">
        <input
          id={field}
          class="input peer-id-input"
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-invalid={fault !== null}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setFault(null);
          }}
        />
        <Button>{text.connect}</Button>
      </div>
      {fault && <ErrorNote>{fault === "bad" ? text.badId(PAIRING_ID_CHARS) : text.ownId}</ErrorNote>}
    </form>
  );
}
