import { ImageDown } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { ErrorNote } from "../../ui/Note";
import { saveFile } from "../../ui/saveFile";
import type { PictureFormat } from "./picture";

const FORMATS: readonly PictureFormat[] = ["png", "svg"];

interface DownloadPositionProps {
  /** The file's name, without its ending. */
  name: string;
  /** A selector for the board to picture. By default it is the page's first. */
  board?: string;
}

/** Buttons that save a board as it stands on the page. The code that draws is fetched on the first press. */
export function DownloadPosition({ name, board = "main .board" }: DownloadPositionProps) {
  const [state, setState] = useState<PictureFormat | "failed" | null>(null);
  const text = t().position;

  async function save(format: PictureFormat): Promise<void> {
    setState(format);
    try {
      const { pictureOf } = await import("./picture");
      const shown = document.querySelector<HTMLElement>(board);
      if (shown) saveFile(await pictureOf(shown, format), `${name}.${format}`);
      setState(shown ? null : "failed");
    } catch {
      setState("failed");
    }
  }

  return (
    <fieldset class="field">
      <legend class="field-label">{text.download}</legend>
      <div class="row fill">
        {FORMATS.map((format) => (
          <Button
            key={format}
            class="small"
            icon={ImageDown}
            busy={state === format}
            onPress={() => save(format)}
          >
            {text.image(format.toUpperCase())}
          </Button>
        ))}
      </div>
      {state === "failed" && <ErrorNote>{text.notDrawn}</ErrorNote>}
    </fieldset>
  );
}
