/** Views and updates for the unit tests. */

import type { Hints, RoomEvent, View } from "../wire/generated";
import type { Update } from "../wire/messages";

export function hints(allowed: Hints["allowed"], more: Partial<Hints> = {}): Hints {
  return {
    allowed,
    dead_pairs: [],
    next_games: [],
    courtesies: [[], []],
    forbidden: [],
    opening: null,
    time: null,
    ...more,
  };
}

/** A 9×9 game just started: the centre is Black's, and White, in seat 1, is to move. */
export function openingView(game: Partial<View["game"]> = {}): View {
  const occupant = { name: null, online: true, asked_back: false, overdue: false };
  return {
    room: "room",
    hosted: false,
    claim_after_ms: 300_000,
    visibility: "unlisted",
    seq: 2,
    seats: [occupant, occupant],
    taken: [true, true],
    spectators: 0,
    score: { wins: [0, 0], ties: 0 },
    offer: null,
    hints: hints([["resign"], ["place", "pass", "resign"]]),
    game: {
      id: "first",
      number: 1,
      step: 1,
      setup: {
        rules: "omok",
        window: "done",
        window_ms: 5_000,
        board: { kind: "grid", size: 9, walls: [], portals: [], torus: false },
      },
      clock: { kind: "none" },
      seats: [0, 1],
      started: true,
      turn: 1,
      stones: [[40], []],
      captures: [0, 0],
      result: null,
      events: [{ type: "started" }, { type: "placed", side: 0, at: 40 }, { type: "turn", side: 1 }],
      ...game,
    },
  };
}

export function nextUpdate(view: View, events: RoomEvent[], more: Partial<Update> = {}): Update {
  return {
    type: "update",
    seq: view.seq + 1,
    step: view.game.step + 1,
    at: 0,
    events,
    hints: view.hints,
    ...more,
  };
}
