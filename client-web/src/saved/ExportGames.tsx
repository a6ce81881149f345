import { CircleAlert, Download } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Formats } from "../archive/exporting/Formats";
import { Losses } from "../archive/exporting/Losses";
import { t } from "../i18n/language";
import type { NoKey } from "../signing/ownKey";
import { type OwnKey, seal } from "../signing/seal";
import { useOwnKey } from "../signing/useOwnKey";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { ErrorNote, Note } from "../ui/Note";
import { saveFile } from "../ui/saveFile";
import type { FileFormat } from "../wire/generated";
import { library, type SavedGame } from "./library";
import { type Count, Working } from "./Working";
import { type WrittenGames, writeGames } from "./writeGames";
import "./saved.css";

const FORMATS: readonly FileFormat[] = ["gomoku-board", "json", "sgf", "psq"];
const ENDINGS: Record<FileFormat, string> = {
  "gomoku-board": "json",
  json: "tengen.json",
  sgf: "sgf",
  psq: "psq",
};

interface ExportGamesProps {
  /** Without it, every game. */
  ids?: readonly string[] | undefined;
  /** For the file. */
  name?: string | undefined;
  /** The format that is chosen at first. */
  first?: FileFormat;
  onClose: () => void;
}

/** Downloads saved games, those that are only in memory too, after saying what the format leaves out. */
export function ExportGames({ ids, name, first = "gomoku-board", onClose }: ExportGamesProps) {
  const { exporting, saved, record } = t();
  const [format, setFormat] = useState(first);
  const [signing, setSigning] = useState(true);
  const [failed, setFailed] = useState(false);
  const [files, setFiles] = useState<Partial<Record<FileFormat, WrittenGames>>>({});
  const [count, setCount] = useState<Count>({ done: 0 });
  const key = useOwnKey();
  const file = files[format];
  const signable = format === "gomoku-board";
  useEffect(() => {
    if (file) return;
    const stopping = new AbortController();
    setCount({ done: 0 });
    gamesOf(ids)
      .then((games) => writeGames(games, format, stopping.signal, setCount))
      .then((written) => written && setFiles((known) => ({ ...known, [format]: written })))
      .catch(() => setFailed(true));
    return () => stopping.abort();
  }, [format]);

  const download = async ({ text }: WrittenGames) => {
    const whole = signable && signing && typeof key === "object" ? await seal(text, key) : text;
    saveFile(
      new Blob([whole], { type: "application/octet-stream" }),
      `${name || datedName()}.${ENDINGS[format]}`,
    );
    onClose();
  };
  return (
    <Dialog title={exporting.title} onClose={onClose}>
      <Formats formats={FORMATS} format={format} onChange={setFormat} />
      {signable && <Signing ownKey={key} on={signing} onChange={setSigning} />}
      <div class="export-check small" role="status">
        {!file && !failed && <Working label={exporting.checking} count={count} />}
        {file && <Losses check={file.check} format={format} one={ids?.length === 1} />}
        {file && file.unreadable > 0 && (
          <p data-tone="bad">
            <CircleAlert /> {saved.unreadableLeftOut(record.games(file.unreadable))}
          </p>
        )}
      </div>
      {failed && <ErrorNote>{t().common.unexpected}</ErrorNote>}
      <Button
        class="primary"
        icon={Download}
        disabled={!file?.check.written || (signable && key === undefined)}
        onPress={() => file && download(file).catch(() => setFailed(true))}
      >
        {exporting.download}
      </Button>
    </Dialog>
  );
}

interface SigningProps {
  ownKey: OwnKey | NoKey | undefined;
  on: boolean;
  onChange: (on: boolean) => void;
}

function Signing({ ownKey, on, onChange }: SigningProps) {
  const text = t().signing;
  if (typeof ownKey === "string") return <Note>{text.noKey[ownKey]}</Note>;
  return <Switch label={text.sign} hint={text.lead} on={on} onChange={onChange} />;
}

async function gamesOf(ids: readonly string[] | undefined): Promise<SavedGame[]> {
  return library.getAll(ids ?? (await library.list()).map(({ id }) => id));
}

/** With today's date where the reader is. */
function datedName(): string {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return `tengen-games-${local.toISOString().slice(0, 10)}`;
}
