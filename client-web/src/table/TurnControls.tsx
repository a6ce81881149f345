import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { type BoardAction, pointsOf } from "../board/aim";
import { pointsName } from "../board/pointNames";
import { NUMBERED } from "../board/surface";
import { DelegateButton } from "../go/GoControls";
import { t } from "../i18n/language";
import { preferences } from "../settings/preferences";
import { Button } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import type { Table } from "./table";
import { useIdle, useTrailing } from "./useTrailing";

/** Pass and, in a game that has Done, Done and its switch. While a tap is previewed, Done's place confirms it. */
export function TurnControls({ table }: { table: Table }) {
  const { session, view, aim } = table;
  const { setup } = view.game;
  const hasDone = setup.rules === "omok" && (setup.window === "done" || setup.window === "timed");
  const [askingAtStep, setAskingAtStep] = useState<number | null>(null);
  const text = t().actions;
  const idle = useIdle(session);
  const selection = useTrailing(aim.selection);
  const preview = selection?.type === "preview" ? selection.action : null;
  const delegates = view.hints.go?.sides[session.side.value ?? -1]?.delegates ?? 0;
  const canFinish = idle && session.may("done");
  // On a shared device a second press would be the other player's pass, so that asks first too.
  const pass = () => session.act({ type: "pass" });

  return (
    <div class="turn-controls">
      <Button
        disabled={!idle || !session.may("pass")}
        onPress={(event) => (session.shared || isTouch(event) ? setAskingAtStep(view.game.step) : pass())}
      >
        {text.kinds.pass}
      </Button>
      {delegates > 0 && <DelegateButton aim={aim} left={delegates} disabled={!session.may("delegate")} />}
      {preview && <ConfirmTap table={table} action={preview} />}
      {!preview && !hasDone && (
        <Button class={table.size === NUMBERED ? "main" : "main for-touch"} disabled>
          {text.kinds.place}
        </Button>
      )}
      {!preview && hasDone && (
        <Button
          class={canFinish ? "primary main calling" : "main"}
          icon={Check}
          disabled={!canFinish}
          onPress={() => session.act({ type: "done" })}
        >
          {text.kinds.done}
        </Button>
      )}
      {hasDone && (
        <Switch
          label={text.autoDone}
          hint={text.autoDoneHint}
          on={preferences.current.value.autoDone}
          onChange={(autoDone) => preferences.update({ autoDone })}
        />
      )}
      {askingAtStep === view.game.step && (
        <ConfirmDialog
          title={text.passTitle}
          text={view.hints.go ? t().go.passText : text.passText}
          action={text.kinds.pass}
          onConfirm={pass}
          onClose={() => setAskingAtStep(null)}
        />
      )}
    </div>
  );
}

export function ConfirmTap({ table: { aim, size }, action }: { table: Table; action: BoardAction }) {
  return (
    <Button class="primary main" onPress={() => aim.play(action)}>
      {t().actions.kinds[action.type]} {pointsName(pointsOf(action), size)}
    </Button>
  );
}

/** Safari reports a tap's click as a mouse's, so the kind of screen counts too. A key's click has no detail. */
function isTouch(click: MouseEvent): boolean {
  const touched = click instanceof PointerEvent && click.pointerType === "touch";
  return touched || (click.detail > 0 && matchMedia("(pointer: coarse)").matches);
}
