import type { Reason } from "../../wire/generated";

export const result = {
  won: "You won",
  lost: "You lost",
  tie: "It’s a tie",
  aborted: "Game aborted",
  winner: (side: string) => `${side} won`,
  reasons: {
    five: "Five in a row",
    resignation: "By resignation",
    passes: "Both players passed",
    full_board: "The board is full",
    time: "Time ran out",
    agreement: "A draw was agreed",
    absence: "Claimed after a long absence",
    aborted: "Called off, and not scored",
    no_show: "A player never came; not scored",
    score: "By the count",
    action_limit: "The move limit was reached",
  } satisfies Record<Reason, string>,
};
