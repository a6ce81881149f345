import { FISCHER_CLOCKS } from "../setup/commonClocks";
import { stored } from "../storage/stored";
import type { ClockSetup } from "../wire/generated";

const NONE: ClockSetup = { kind: "none" };

/** Those of the home page. */
export const CLOCKS = [NONE, ...FISCHER_CLOCKS.map((times): ClockSetup => ({ kind: "fischer", ...times }))];

/** The one with which a game was last begun there. */
export const lastClock = stored("clock", ({ clock }) => ({
  clock: CLOCKS.find((offered) => JSON.stringify(offered) === JSON.stringify(clock)) ?? NONE,
}));
