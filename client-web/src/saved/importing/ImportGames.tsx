import { History, KeyRound } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Source } from "../../archive/importing/outcome";
import { total } from "../../archive/importing/outcome";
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
import { allowUndo } from "../bin";
import { library, newId, type SavedGame } from "../library";
import type { Change } from "../reversal";
import { StorageNote } from "../StorageNotice";
import { type Count, Working } from "../Working";
import { titleOf } from "../words";
import { type Imported, importFile } from "./importFile";

const MOST_NAMED = 3;

interface ImportGamesProps {
  sources: readonly Source[];
  onOpen: (id: string) => void;
  onClose: () => void;
}

interface Progress {
  /** The file's place among the sources. */
  index: number;
  count: Count;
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
  const [progress, setProgress] = useState<Progress>({ index: 0, count: { done: 0 } });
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
  const { index, count } = progress;
  const storing = count.total !== undefined;
  return (
    <Dialog key="working" title={text.titles.working} firm onClose={onClose}>
      <div class="saved-import stack tight">
        <p class="small clipped">
          {sources.length > 1 && `${text.fileOf(index + 1, sources.length)} · `}
          <bdi>{sourceNames(sources.slice(index, index + 1))}</bdi>
        </p>
        <Working label={storing ? t().saved.storing : text.checking} count={count} />
      </div>
      {/* A file is stored whole, so only the next can be stopped by now. */}
      <Button disabled={storing && index === sources.length - 1} onPress={() => stopping.abort()}>
        {text.stop}
      </Button>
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
  const change: Change = { gone: [], came: new Map() };
  try {
    for (const [index, source] of sources.entries()) {
      show({ index, count: { done: 0 } });
      const file = await importFile(source, stop, change, (count) => show({ index, count }));
      if (!file) return { ...ending, cut: "stopped" };
      ending.files.push(file);
    }
    return ending;
  } catch {
    return { ...ending, cut: "failed" };
  } finally {
    const count = total(ending.files, "added") + total(ending.files, "replaced");
    allowUndo({ kind: "import", count, ...change });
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
      <Dropped games={files.flatMap(({ dropped }) => dropped)} />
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

/** Names the games that later versions have replaced, and offers to have both. */
function Dropped({ games }: { games: readonly SavedGame[] }) {
  const text = t().saved.earlier;
  const [kept, setKept] = useState(false);
  if (games.length === 0) return null;
  const keep = () => {
    setKept(true);
    void library.putAll(games.map((game) => ({ ...game, id: newId(), name: text.nameOf(titleOf(game)) })));
  };
  const named = games.slice(0, MOST_NAMED).map(titleOf).join(", ");
  const more = games.length - MOST_NAMED;
  return (
    <div class="signature">
      <History />
      <div class="stack tight">
        <p>{text.replaced(more > 0 ? t().importing.andMore(named, more) : named)}</p>
        <Button disabled={kept} onPress={keep}>
          {kept ? text.kept : text.keep}
        </Button>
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
