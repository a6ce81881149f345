import { t } from "../i18n/language";
import { playerName } from "../table/wording";
import type { ChatLine, Seat, View } from "../wire/generated";

/** Enough of a voice to tell the nameless spectators of one room apart. */
const TAG_LENGTH = 4;

export function speakerName(line: ChatLine, view: View, readersSeat: Seat | null): string {
  if (line.channel === "players") return playerName(view, line.seat, readersSeat);
  return line.name ?? t().chat.guest(line.voice.slice(0, TAG_LENGTH));
}
