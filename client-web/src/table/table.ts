import type { View } from "../wire/generated";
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
}
