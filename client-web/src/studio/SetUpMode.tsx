import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { PointEntry } from "../board/PointEntry";
import { usePageKeys } from "../board/usePageKeys";
import { t } from "../i18n/language";
import { EditorOptions, EditorTools } from "../setup/BoardEditor";
import { EditorBoard } from "../setup/EditorBoard";
import { Button } from "../ui/Button";
import { HelpDialog } from "../viewer/HelpDialog";
import { Notices } from "../viewer/Notices";
import { Sides } from "../viewer/Sides";
import { type PageShortcut, readingFor } from "../viewer/useKeys";
import { Building } from "./building";
import { CostDialog } from "./CostDialog";
import type { Desk } from "./desk";
import "../setup/setup.css";

interface SetUpModeProps {
  desk: Desk;
  head: ComponentChildren;
  toolbar: ComponentChildren;
  about: ComponentChildren;
  banners: ComponentChildren;
  shortcuts: readonly PageShortcut[];
  onDone: () => void;
}

/** The board editor in the viewer's frame, so that the board stays where it is. */
export function SetUpMode({ desk, head, toolbar, about, banners, shortcuts, onDone }: SetUpModeProps) {
  const [building] = useState(() => new Building(desk));
  const [typing, setTyping] = useState<string | null>(null);
  const [helping, setHelping] = useState(false);
  const { form, editor } = building;
  const { analysis } = desk;
  const { size } = analysis.grid;
  const cost = building.question.value;
  const text = t().studio.setUp;
  useLayoutEffect(() => building.run(), [building]);
  // On a phone its last button is far below the board.
  useLayoutEffect(() => () => scrollTo(0, 0), []);
  usePageKeys(setTyping, (press) => {
    const { event, key } = press;
    if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey ? () => editor.undo() : null;
    if (key === "Escape") return editor.firstEnd.peek() === null ? onDone : () => editor.reset();
    if (key === "?") return () => setHelping(true);
    return readingFor(press, analysis) ?? shortcuts.find((shortcut) => shortcut.key === key)?.run ?? null;
  });

  return (
    <div class="viewer studio-set-up">
      <div class="viewer-head">{head}</div>
      <Sides analysis={analysis} saysTurn />
      <div class="board-slot">
        <div>
          <EditorBoard key={size} form={form} editor={editor} stones={analysis.scene.value.stones} />
          {typing !== null && (
            <PointEntry
              size={size}
              start={typing}
              action={t().setup.editor.tools[editor.tool.value]}
              onLeave={() => setTyping(null)}
              onEnd={(points) => {
                setTyping(null);
                for (const at of points ?? []) editor.press(at);
              }}
            />
          )}
        </div>
      </div>
      <div class="set-up-panel card">
        {toolbar}
        <div class="editor stack tight">
          <EditorTools form={form} editor={editor} />
          <EditorOptions form={form} editor={editor} />
        </div>
        <Button class="primary" icon={Check} onPress={onDone}>
          {text.done}
        </Button>
      </div>
      <section class="viewer-about" aria-label={t().viewer.about.title}>
        {about}
      </section>
      <Notices analysis={analysis}>{banners}</Notices>
      {cost && <CostDialog cost={cost} size={size} building={building} />}
      {helping && <HelpDialog more={shortcuts} onClose={() => setHelping(false)} />}
    </div>
  );
}
