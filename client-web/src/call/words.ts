import { t } from "../i18n/language";
import type { TableSession } from "../table/session";
import { playerName } from "../table/wording";
import type { Call } from "./call";

export function otherName(session: TableSession): string {
  const [view, seat] = [session.view.value, session.seat.value];
  return view && seat !== null ? playerName(view, 1 - seat, seat) : t().players.opponent;
}

export function statusText(call: Call, session: TableSession): string {
  const stage = call.stage.value;
  const text = t().call;
  if (stage.name === "opening") return text.opening;
  if (stage.name !== "on") return text.calling;
  if (!stage.line.connected.value) return t().connection.connecting;
  return call.theirs.value.muted ? text.theyMuted(otherName(session)) : text.on;
}
