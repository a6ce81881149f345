import { useLayoutEffect, useState } from "preact/hooks";
import { query, setQuery } from "../shell/router";
import { asOneOf, stored } from "../storage/stored";
import { readChoices } from "./choices";
import { ALL_RULES } from "./draft";
import { SetupForm } from "./form";
import { bare, reseeded } from "./goChoices";
import type { SetupJudge } from "./judge";

export const lastChoices = stored("newGame", readChoices);

/** A page's form. It opens as it was left, with the game that `?rules=` names. */
export function useRememberedForm(judge?: SetupJudge): SetupForm {
  const [form] = useState(() => {
    const { side, opponent, ...draft } = lastChoices.current.peek();
    const linked = asOneOf(query.peek().get("rules"), ALL_RULES);
    return new SetupForm(
      { ...draft, go: { ...draft.go, board: reseeded(draft.go.board) }, rules: linked ?? draft.rules },
      judge,
    );
  });
  useLayoutEffect(() => {
    // The link has had its say. Left in the address, it would undo a later choice on a reload.
    setQuery({ rules: null });
    return form.draft.subscribe((draft) =>
      lastChoices.update({ ...draft, go: { ...draft.go, board: bare(draft.go.board) } }),
    );
  }, [form]);
  return form;
}
