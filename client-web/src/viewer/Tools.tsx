import {
  ArrowUpToLine,
  Hand,
  Lock,
  type LucideIcon,
  MessageSquare,
  Shapes,
  Trash2,
  Undo2,
} from "lucide-preact";
import { t } from "../i18n/language";
import { KeptIcon } from "../ui/KeptIcon";
import type { ViewerAim } from "./aim";
import type { Analysis } from "./analysis";

/** What can be done to the move shown. */
export function Tools({ analysis, aim }: { analysis: Analysis; aim: ViewerAim }) {
  const { index, on_main_line, prospects } = analysis.scene.value;
  const played = analysis.stop.value.played && index > 0;
  const { tools, comment, marks } = t().viewer;
  return (
    <fieldset class="viewer-tools" aria-label={tools.title}>
      <Tool
        icon={MessageSquare}
        name={tools.comment}
        hint={comment.write}
        onPress={() => analysis.commenting.begin()}
      />
      <Tool
        icon={Shapes}
        name={tools.mark}
        hint={marks.title}
        pressed={aim.shape.value !== null}
        onPress={() => aim.toggleMarking()}
      />
      <Tool
        icon={Hand}
        name={t().actions.kinds.pass}
        hint={tools.passHint}
        disabled={!prospects.allowed.includes("pass")}
        onPress={() => analysis.play({ type: "pass" })}
      />
      <Tool
        icon={ArrowUpToLine}
        name={tools.promote}
        hint={tools.promoteHint}
        disabled={on_main_line}
        onPress={() => analysis.promote()}
      />
      <Tool
        icon={played ? Lock : Trash2}
        name={played ? tools.played : tools.delete}
        hint={played ? tools.playedHint : tools.deleteHint}
        disabled={played || index === 0}
        onPress={() => analysis.delete()}
      />
      <Tool
        icon={Undo2}
        name={tools.undo}
        hint={tools.undoHint}
        disabled={!analysis.canUndo.value}
        onPress={() => analysis.undo()}
      />
    </fieldset>
  );
}

interface ToolProps {
  icon: LucideIcon;
  name: string;
  hint: string;
  disabled?: boolean;
  pressed?: boolean;
  onPress: () => void;
}

export function Tool({ icon, name, hint, disabled, pressed, onPress }: ToolProps) {
  return (
    <button
      type="button"
      class="button plain"
      title={hint}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      onClick={() => disabled || onPress()}
    >
      <KeptIcon icon={icon} />
      {name}
    </button>
  );
}
