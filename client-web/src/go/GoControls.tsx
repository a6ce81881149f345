import { Check, Diamond } from "lucide-preact";
import { useState } from "preact/hooks";
import type { BoardAim } from "../board/aim";
import { t } from "../i18n/language";
import type { Table } from "../table/table";
import { Button } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import type { GoHints } from "../wire/generated";

/** Makes the next piece a delegate. */
export function DelegateButton({ aim, left, disabled }: { aim: BoardAim; left: number; disabled: boolean }) {
  return (
    <Button
      class="go-delegate"
      icon={Diamond}
      label={t().go.delegate(left)}
      pressed={aim.asDelegate.value}
      disabled={disabled}
      onPress={() => {
        aim.asDelegate.value = !aim.asDelegate.peek();
      }}
    >
      {left}
    </Button>
  );
}

/** The two answers to a marking of dead groups. */
export function CountControls({ table: { session, view }, hints }: { table: Table; hints: GoHints }) {
  const [askingAtStep, setAskingAtStep] = useState<number | null>(null);
  const text = t().go.count;
  const idle = session.pending.value === null;
  const resumes = hints.sides.some(({ may_resume }, side) => may_resume && session.may("refuse", side));
  const refuse = () => session.act({ type: "refuse" });
  return (
    <div class="turn-controls">
      <Button disabled={!idle} onPress={resumes ? refuse : () => setAskingAtStep(view.game.step)}>
        {resumes ? text.resume : text.refuse}
      </Button>
      <Button
        class="primary main"
        icon={Check}
        disabled={!idle || !session.may("agree")}
        onPress={() => session.act({ type: "agree" })}
      >
        {t().actions.kinds.agree}
      </Button>
      {askingAtStep === view.game.step && (
        <ConfirmDialog
          dangerous
          title={text.refuseTitle}
          text={text.refuseText}
          action={text.refuse}
          onConfirm={refuse}
          onClose={() => setAskingAtStep(null)}
        />
      )}
    </div>
  );
}
