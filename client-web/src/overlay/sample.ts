import { plainGrid } from "../board/grid";
import { t } from "../i18n/language";
import type { VoteTally } from "../wire/generated";
import type { Source } from "./address";
import type { Picture } from "./Frame";

const TERRAIN = plainGrid(11);
const STONES = [
  [60, 50, 72, 61],
  [49, 70, 48],
];

const TALLY: VoteTally = {
  round: 1,
  node: 0,
  voters: 21,
  points: [
    [39, 12],
    [83, 6],
    [62, 3],
  ],
};

/** A game that shows each part of an overlay. */
export function samplePicture({ kind, id }: Source): Picture {
  const { players, common, home } = t();
  return {
    ground: { kind: "grid", ...TERRAIN },
    stones: STONES,
    last: 61,
    deadPairs: [],
    forbidden: [],
    cards: [0, 1].map((side) => ({
      side,
      name: players.numbered(side + 1),
      facts: [],
      toMove: side === 1,
      won: false,
    })),
    status: home.toMove(common.side(1)),
    called: { side: 0, at: 61 },
    ...(kind === "live" && { tally: TALLY, board: id }),
  };
}
