import type { Reason } from "../../wire/generated";

export const result = {
  won: "You won",
  lost: "You lost",
  tie: "It’s a tie",
  winner: (side: string) => `${side} won`,
  reasons: {
    five: "Five in a row",
    resignation: "By resignation",
    passes: "Both players passed",
    full_board: "The board is full",
    action_limit: "The game reached its move limit",
  } satisfies Record<Reason, string>,
  review: "Review",
};
