import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { sideCountOf } from "../board/surface";
import { Dialog } from "../ui/Dialog";
import type { ClockSetup, Setup } from "../wire/generated";
import { draftOf } from "./draft";
import { SetupForm } from "./form";
import { bare } from "./goChoices";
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
  /** Whether it is for an offer of a next game, which is too short to carry a mesh. */
  next?: boolean;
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
  next = false,
  children,
  onSubmit,
  onClose,
}: TermsDialogProps) {
  const [form] = useState(() => {
    const key = JSON.stringify([location.pathname, game, clock]);
    const limits = { sides: sideCountOf(game), noUpload: next };
    if (last?.key !== key) last = { key, form: new SetupForm(draftOf(game, clock), judge, limits) };
    return last.form;
  });
  return (
    <Dialog title={title} wide onClose={onClose}>
      <TermsForm
        form={form}
        submitLabel={submitLabel}
        onSubmit={({ game, clock }) =>
          onSubmit(next && game.rules === "go" ? { ...game, board: bare(game.board) } : game, clock)
        }
      >
        {children}
      </TermsForm>
    </Dialog>
  );
}
