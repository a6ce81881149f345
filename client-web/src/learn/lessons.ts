import { BOARD_FIGURES } from "./figures/boards";
import { FIVE_IN_A_ROW_FIGURES } from "./figures/fiveInARow";
import { OMOK_FIGURES } from "./figures/omok";

export const FIGURES = { ...OMOK_FIGURES, ...FIVE_IN_A_ROW_FIGURES, ...BOARD_FIGURES };

/** Each lesson's figures. */
export const LESSONS = {
  five: ["five"],
  dead: ["dead"],
  remove: ["remove"],
  step: ["step"],
  choose: ["choose"],
  immediate: ["immediate"],
  freestyle: ["freestyle"],
  standard: ["standard"],
  renju: ["twoThrees", "twoFours", "overline"],
  swap2: ["swapThree", "swapFive"],
  wall: ["wall"],
  portal: ["portalWin", "portalPair"],
  torus: ["torusRow", "torusDiagonal"],
} satisfies Record<string, (keyof typeof FIGURES)[]>;

export type LessonName = keyof typeof LESSONS;
