import { BrickWall, Dices, Eraser, Orbit, Trash2, Undo2 } from "lucide-preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Choices, Switch } from "../ui/fields";
import { ErrorNote } from "../ui/Note";
import { NumberField } from "../ui/NumberField";
import { MAX_PORTAL_PAIRS } from "../wire/generated";
import { EditorBoard } from "./EditorBoard";
import { Editor, TOOLS, type Tool } from "./editor";
import { FaultNote } from "./FaultNote";
import type { SetupForm } from "./form";

const ICONS = { wall: BrickWall, portal: Orbit, erase: Eraser };

interface PartProps {
  form: SetupForm;
  editor: Editor;
}

export function BoardEditor({ form }: { form: SetupForm }) {
  const editor = useMemo(() => new Editor(form), [form]);
  return (
    <div class="editor stack tight">
      <EditorTools form={form} editor={editor} />
      <EditorBoard key={form.grid.value.size} form={form} editor={editor} />
      <EditorOptions form={form} editor={editor} />
    </div>
  );
}

/** The tools, and what the last press did. */
export function EditorTools({ form, editor }: PartProps) {
  const text = t().setup.editor;
  const { layout, rules } = form.draft.value;
  const { size } = form.grid.value;
  const refusal = editor.refusal.value;
  const tools = TOOLS.map((tool) => {
    const Icon = ICONS[tool];
    return { value: tool, label: [<Icon key="icon" />, text.tools[tool]] };
  });
  // Points and reasons belong to one board and one game.
  useLayoutEffect(() => editor.reset(), [editor, size, rules, layout.torus]);

  return (
    <>
      <div class="editor-tools">
        <Choices<Tool>
          label={text.title}
          options={tools}
          value={editor.tool.value}
          onChange={(tool) => editor.pickTool(tool)}
        />
        <Button
          class="plain"
          icon={Undo2}
          label={text.undo}
          disabled={form.history.value.length === 0}
          onPress={() => editor.undo()}
        />
        <Button
          class="plain"
          icon={Trash2}
          label={text.clear}
          disabled={layout.walls.length + layout.portals.length === 0}
          onPress={() => editor.clear()}
        />
      </div>
      <div class="editor-message">
        {refusal && <ErrorNote>{text.refused(refusal.words())}</ErrorNote>}
        <p class={refusal ? "visually-hidden" : "quiet small"} role="status">
          {editor.firstEnd.value !== null
            ? text.secondEnd
            : !refusal && (editor.outcome.value?.() ?? text.hints[editor.tool.value])}
        </p>
      </div>
    </>
  );
}

/** Why the board cannot be played, the torus, and scattering. */
export function EditorOptions({ form, editor }: PartProps) {
  const { layout } = form.draft.value;
  return (
    <>
      <FaultNote form={form} part="board" onRemedy={() => editor.reset()} />
      <Switch
        label={t().setup.terms.torus}
        on={layout.torus}
        onChange={(torus) => form.build({ ...layout, torus })}
      />
      <p class="quiet small">{t().setup.editor.torus}</p>
      <Scatter editor={editor} />
    </>
  );
}

function Scatter({ editor }: { editor: Editor }) {
  const text = t().setup.editor;
  const [walls, setWalls] = useState(8);
  const [portals, setPortals] = useState(2);
  const scatter = () => editor.scatter(walls, portals);
  return (
    <div class="editor-scatter">
      <NumberField label={text.walls} value={walls} min={0} onChange={setWalls} onEnter={scatter} />
      <NumberField
        label={text.portals}
        value={portals}
        min={0}
        max={MAX_PORTAL_PAIRS}
        onChange={setPortals}
        onEnter={scatter}
      />
      <Button icon={Dices} onPress={scatter}>
        {text.scatter}
      </Button>
    </div>
  );
}
