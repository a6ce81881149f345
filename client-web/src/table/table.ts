import type { ComponentChildren } from "preact";
import type { SetupJudge } from "../setup/judge";
import type { Outcome, View } from "../wire/generated";
import type { Aim } from "./aim";
import type { Lookback } from "./lookback";
import type { TableSession } from "./session";

/** What the parts of the table screen share. */
export interface Table {
  session: TableSession;
  view: View;
  size: number;
  lookback: Lookback;
  aim: Aim;
  manners: Manners;
}

/** What differs between players who are apart, and players who share a device. */
export interface Manners {
  turnText(): string;
  resultText(result: Outcome): string;
  /** What a player can do in a game apart from moving. */
  courtesies(table: Table): ComponentChildren;
  nextGame(table: Table): ComponentChildren;
  /** Of a next game's set-up, if that is not the server. */
  judge?: SetupJudge;
}
