import { Download, KeyRound, Undo2, Upload } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Source } from "../archive/importing/outcome";
import { dragging, fromFiles, MOST_FILES, useIncoming } from "../archive/importing/useIncoming";
import { countText } from "../archive/words";
import { t } from "../i18n/language";
import { KeysDialog } from "../signing/KeysDialog";
import { Button, Spinner } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { ErrorNote } from "../ui/Note";
import { deleteGames, lastChange, type Undoable, undoChange } from "./bin";
import { ExportGames } from "./ExportGames";
import { GameList } from "./GameList";
import { ImportGames } from "./importing/ImportGames";
import { StorageNote } from "./StorageNotice";
import { useGames } from "./useGames";
import { titleOf } from "./words";
import "./saved.css";

interface GamesDialogProps {
  /** The id of the game that is on the board. */
  current: string | undefined;
  onOpen: (id: string) => void;
  onClose: () => void;
}

type Task =
  | { type: "import"; sources: readonly Source[] }
  | { type: "export"; ids?: string[]; name?: string }
  | { type: "keys" | "tooMany" };

/** The games that are saved in this browser. Files can be dropped or pasted on it. */
export function GamesDialog({ current, onOpen, onClose }: GamesDialogProps) {
  const { saved, importing } = t();
  const games = useGames();
  const body = useRef<HTMLDivElement>(null);
  const [task, setTask] = useState<Task | null>(null);
  const receive = async (sources: readonly Source[]) => {
    if (sources.length > MOST_FILES) setTask({ type: "tooMany" });
    else if (sources.length > 0) setTask({ type: "import", sources });
  };
  useIncoming(receive);

  const endTask = () => setTask(null);
  const open = (id: string) => {
    onClose();
    onOpen(id);
  };
  // In both, the control that has the focus is about to go.
  const remove = async (ids: string[]) => {
    await deleteGames(ids, current);
    body.current?.querySelector<HTMLElement>(".saved-undo > button")?.focus();
  };
  const undo = async () => {
    const undone = await undoChange();
    if (undone?.open) onOpen(undone.open);
    if (!lastChange.peek()) body.current?.focus();
  };
  const change = lastChange.value;

  return (
    <>
      <Dialog title={saved.title} onClose={onClose}>
        <div ref={body} class="saved importing" data-over={dragging.value} tabIndex={-1} data-first-focus>
          <StorageNote />
          {task?.type === "tooMany" && <ErrorNote>{importing.tooMany(countText(MOST_FILES))}</ErrorNote>}
          {games ? (
            <GameList
              games={games}
              current={current}
              onOpen={open}
              onExport={(ids, name) => setTask({ type: "export", ids, name })}
              onDelete={remove}
            />
          ) : (
            <p class="empty">
              <Spinner /> {t().common.loading}
            </p>
          )}
          <div class="saved-undo" role="status">
            {change && (
              <>
                <p class="clipped">{changeText(change)}</p>
                <Button class="plain" icon={Undo2} onPress={undo}>
                  {saved.undo}
                </Button>
              </>
            )}
          </div>
          <div class="saved-files row fill">
            <FileButton icon={Upload} onFiles={(files) => receive(fromFiles(files))}>
              {importing.open}
            </FileButton>
            <Button icon={Download} disabled={!games?.length} onPress={() => setTask({ type: "export" })}>
              {saved.exportAll}
            </Button>
            <Button icon={KeyRound} onPress={() => setTask({ type: "keys" })}>
              {t().signing.open}
            </Button>
          </div>
          <p class="saved-where quiet">{saved.where}</p>
        </div>
      </Dialog>
      {task?.type === "import" && <ImportGames sources={task.sources} onOpen={open} onClose={endTask} />}
      {task?.type === "export" && <ExportGames ids={task.ids} name={task.name} onClose={endTask} />}
      {task?.type === "keys" && <KeysDialog onClose={endTask} />}
    </>
  );
}

function changeText({ kind, count, gone: [first] }: Undoable): string {
  const { saved, record } = t();
  if (kind === "import") return saved.imported(record.games(count));
  return saved.deleted(first && count === 1 ? titleOf(first) : record.games(count));
}
