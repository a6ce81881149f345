import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import type { ClockSetup, Setup } from "../wire/generated";
import { draftOf } from "./draft";
import { SetupForm } from "./form";
import type { SetupJudge } from "./judge";
import { TermsForm } from "./TermsForm";

interface TermsDialogProps {
  title: string;
  submitLabel: string;
  /** The terms that the form starts from. */
  game: Setup;
  clock: ClockSetup;
  /** The server, unless another is given. */
  judge?: SetupJudge;
  /** Further fields. */
  children?: ComponentChildren;
  /** Is called only with terms that the judge accepts. */
  onSubmit: (game: Setup, clock: ClockSetup) => void;
  onClose: () => void;
}

/** Outlives the dialog, so that a stray press or a declined offer does not cost a board that was built. */
let last: { key: string; form: SetupForm } | undefined;

/** The whole form for a game, a board and a clock, in a dialog. */
export function TermsDialog({
  title,
  submitLabel,
  game,
  clock,
  judge,
  children,
  onSubmit,
  onClose,
}: TermsDialogProps) {
  const [form] = useState(() => {
    const key = JSON.stringify([location.pathname, game, clock]);
    if (last?.key !== key) last = { key, form: new SetupForm(draftOf(game, clock), judge) };
    return last.form;
  });
  return (
    <Dialog title={title} wide onClose={onClose}>
      <TermsForm
        form={form}
        submitLabel={submitLabel}
        onSubmit={(terms) => onSubmit(terms.game, terms.clock)}
      >
        {children}
      </TermsForm>
    </Dialog>
  );
}
