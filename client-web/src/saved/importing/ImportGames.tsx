import { KeyRound } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Source } from "../../archive/importing/outcome";
import { Faults, Notes, Totals } from "../../archive/importing/remarks";
import { sourceName, sourceNames } from "../../archive/importing/sourceWords";
import { t } from "../../i18n/language";
import { storedKey } from "../../signing/ownKey";
import { codeOf } from "../../signing/publicKeys";
import { Signature } from "../../signing/Signature";
import { signerOf, trust } from "../../signing/trust";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNote, Note } from "../../ui/Note";
import { StorageNote } from "../StorageNotice";
import { type Imported, importFile } from "./importFile";

interface ImportGamesProps {
  sources: readonly Source[];
  onOpen: (id: string) => void;
  onClose: () => void;
}

interface Progress {
  /** The file's place among the sources. */
  index: number;
  games: number;
}

interface Ending {
  files: Imported[];
  ownCode: string | undefined;
  cut: "stopped" | "failed" | null;
}

/** Imports files one after another, and then says what became of them. */
export function ImportGames({ sources, onOpen, onClose }: ImportGamesProps) {
  const text = t().importing;
  const stopping = useMemo(() => new AbortController(), []);
  const [progress, setProgress] = useState<Progress>({ index: 0, games: 0 });
  const [ending, setEnding] = useState<Ending | null>(null);
  useEffect(() => {
    void importAll(sources, stopping.signal, setProgress).then(setEnding);
    return () => stopping.abort();
  }, []);

  if (ending) {
    return (
      <Dialog key="done" title={text.titles.done} firm onClose={onClose}>
        <Report {...ending} onOpen={onOpen} onClose={onClose} />
      </Dialog>
    );
  }
  const { index, games } = progress;
  return (
    <Dialog key="working" title={text.titles.working} firm onClose={onClose}>
      <div class="saved-import stack tight">
        <progress aria-label={text.checking} />
        <p class="quiet small clipped">
          {sources.length > 1 && `${text.fileOf(index + 1, sources.length)} · `}
          {t().record.games(games)} · <bdi>{sourceNames(sources.slice(index, index + 1))}</bdi>
        </p>
      </div>
      <Button onPress={() => stopping.abort()}>{text.stop}</Button>
    </Dialog>
  );
}

async function importAll(
  sources: readonly Source[],
  stop: AbortSignal,
  show: (progress: Progress) => void,
): Promise<Ending> {
  const key = await storedKey();
  const ending: Ending = { files: [], ownCode: key && codeOf(key.publicKey), cut: null };
  try {
    for (const [index, source] of sources.entries()) {
      // Or the page would be drawn again for every game.
      const file = await importFile(source, stop, (games) => games % 100 === 1 && show({ index, games }));
      if (!file) return { ...ending, cut: "stopped" };
      ending.files.push(file);
    }
    return ending;
  } catch {
    return { ...ending, cut: "failed" };
  }
}

function Report({ files, ownCode, cut, onOpen, onClose }: Ending & Omit<ImportGamesProps, "sources">) {
  const { importing, saved, record } = t();
  const kept = files.reduce((sum, file) => sum + file.kept, 0);
  const signed = [...new Set(files.flatMap(({ signers }) => [...signers.keys()]))].map((code) => {
    const its = files.filter(({ signers }) => signers.has(code));
    const games = its.reduce((sum, { signers }) => sum + (signers.get(code) ?? 0), 0);
    return { code, games, names: sourceNames(its.map(({ source }) => source)) };
  });
  const sole = signed.length === 1 && signed[0]?.games === 1 && files.find(({ first }) => first)?.first;
  const garbled = files.some(({ report }) => report.notes.some(({ note }) => note.kind === "damaged_text"));
  return (
    <div class="saved-import stack">
      <Totals outcomes={files} stopped={cut !== null} knownText={saved.known} />
      {cut === "stopped" && <Note>{importing.stopped}</Note>}
      {cut === "failed" && <ErrorNote>{t().common.unexpected}</ErrorNote>}
      <StorageNote />
      {kept > 0 && <Note>{saved.keptBoth(record.games(kept))}</Note>}
      {signed.length > 0 && (
        <ul class="stack tight" aria-label={t().signing.title}>
          {signed.map(({ code, games, names }) => (
            <Signature
              key={code}
              code={code}
              ownCode={ownCode}
              subject={`${names} · ${record.games(games)}`}
            />
          ))}
        </ul>
      )}
      {files.map(
        (file, index) => file.keys.length > 0 && <KeyFile key={index} file={file} ownCode={ownCode} />,
      )}
      <Faults outcomes={files} />
      <Notes outcomes={files} />
      {garbled && <Note>{saved.onlyUnicode}</Note>}
      <div class="import-actions row fill">
        <Button class={sole ? "" : "primary"} onPress={onClose}>
          {importing.done}
        </Button>
        {sole && (
          <Button class="primary" onPress={() => onOpen(sole)}>
            {saved.openGame}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Keys are trusted only on purpose, never by being imported. */
function KeyFile({ file, ownCode }: { file: Imported; ownCode: string | undefined }) {
  const text = t().signing.keyFile;
  const unknown = file.keys.filter(({ code }) => signerOf(code, ownCode).trust === "unknown");
  return (
    <div class="signature">
      <KeyRound />
      <div class="stack tight">
        <p>{text.holds(sourceName(file.source))}</p>
        {file.keys.map(({ code, name }, index) => (
          <p key={index} class="small">
            <bdi>{name}</bdi> <span class="key-code quiet">{code}</span>
          </p>
        ))}
        <Button disabled={unknown.length === 0} onPress={() => trust(unknown)}>
          {unknown.length === 0 ? text.trusted : text.trust(unknown.length)}
        </Button>
      </div>
    </div>
  );
}
