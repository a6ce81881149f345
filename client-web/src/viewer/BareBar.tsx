import { ChevronLeft, ChevronRight, Keyboard, Minimize } from "lucide-preact";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import type { Analysis } from "./analysis";

interface BareBarProps {
  analysis: Analysis;
  onType: () => void;
  onLeave: () => void;
}

/** The few buttons of the board-only view, for those who have no keys. */
export function BareBar({ analysis, onType, onLeave }: BareBarProps) {
  const { index, line } = analysis.scene.value;
  const { moves, board, viewer } = t();
  return (
    <>
      <Button
        class="plain"
        icon={ChevronLeft}
        label={moves.previous}
        disabled={index === 0}
        onPress={() => analysis.step(-1)}
      />
      <Button
        class="plain"
        icon={ChevronRight}
        label={moves.next}
        disabled={index === line.length - 1}
        onPress={() => analysis.step(1)}
      />
      <Button class="plain" icon={Keyboard} label={board.typePoint} onPress={onType} />
      <Button class="plain" icon={Minimize} label={viewer.leaveBare} onPress={onLeave} />
    </>
  );
}
