import { Download } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { explain, t } from "../../i18n/language";
import { asOneOf, stored } from "../../storage/stored";
import { Button, Spinner } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNote } from "../../ui/Note";
import type { ExportCheck, FileFormat } from "../../wire/generated";
import { type Problem, problemOf } from "../../wire/http";
import { useRequest } from "../../wire/useRequest";
import { check, download, type Exported } from "./download";
import { Formats } from "./Formats";
import { Losses } from "./Losses";

const FORMATS: readonly FileFormat[] = ["sgf", "json", "gomoku-board", "psq"];

const lastChoice = stored("export", (fields) => ({ format: asOneOf(fields.format, FORMATS) ?? "sgf" }));

interface ExportDialogProps {
  what: Exported;
  onClose: () => void;
  /** Comes before the formats. */
  children?: ComponentChildren;
}

/** Downloads in a chosen format, after saying what that leaves out. */
export function ExportDialog({ what, onClose, children }: ExportDialogProps) {
  const text = t().exporting;
  const { format } = lastChoice.current.value;
  const checked = useCheck(what, format);
  const { busy, problem, run } = useRequest();
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), [closing]);
  const found = checked?.found;
  const failure = problem ?? checked?.problem;

  return (
    <Dialog title={text.title} onClose={onClose}>
      {children}
      <Formats formats={FORMATS} format={format} onChange={(format) => lastChoice.update({ format })} />
      <div class="export-check small" role="status">
        {checked === undefined && (
          <p class="row quiet">
            <Spinner /> {text.checking}
          </p>
        )}
        {found && <Losses check={found} format={format} one={"game" in what} />}
      </div>
      {failure && <ErrorNote>{explain(failure)}</ErrorNote>}
      <Button
        class="primary"
        icon={Download}
        busy={busy}
        disabled={checked === undefined || (found?.complete && found.written === 0)}
        onPress={() => void run(() => download(what, format, closing.signal).then(onClose))}
      >
        {text.download}
      </Button>
    </Dialog>
  );
}

interface Checked {
  found?: ExportCheck;
  problem?: Problem;
}

/** Undefined until it is known. Each answer is kept under its own question. */
function useCheck(what: Exported, format: FileFormat): Checked | undefined {
  const [answers, setAnswers] = useState<Record<string, Checked>>({});
  const key = JSON.stringify([what, format]);
  useEffect(() => {
    if (answers[key]?.found) return;
    void check(what, format)
      .then(
        (found) => ({ found }),
        (error: unknown) => ({ problem: problemOf(error) }),
      )
      .then((answer) => setAnswers((known) => ({ ...known, [key]: answer })));
  }, [key]);
  return answers[key];
}
