/** A saved game in words. */

import { folded } from "../archive/folded";
import { describeKindFully } from "../archive/words";
import { sideCountOf } from "../board/surface";
import { shownPlayer } from "../computer/levels";
import { currentLanguage, t } from "../i18n/language";
import type { GameEntry } from "./game";

/** Its name, else its players, else its event, else when it was begun. */
export function titleOf(game: GameEntry): string {
  return game.name || playersOf(game) || game.summary?.info.event || momentText(game.createdAt);
}

/** Such as "An – White". Empty if neither has a name. */
export function playersOf({ summary }: GameEntry): string {
  const players = summary?.info.players.map(shownPlayer) ?? [];
  if (!players.some(({ name }) => name)) return "";
  const length = summary ? sideCountOf(summary.game) : 2;
  return Array.from({ length }, (_, side) => players[side]?.name || t().common.side(side)).join(" – ");
}

/** The games in whose names, group or kind every word is found. */
export function search(games: readonly GameEntry[], words: string): readonly GameEntry[] {
  const wanted = folded(words).split(/\s+/).filter(Boolean);
  if (wanted.length === 0) return games;
  return games.filter((game) => {
    const kind = game.summary ? describeKindFully(game.summary.game) : [];
    const text = folded(
      [titleOf(game), playersOf(game), game.summary?.info.event, game.group, ...kind].join(" "),
    );
    return wanted.every((word) => text.includes(word));
  });
}

const formats = new Map<string, Intl.DateTimeFormat>();

function momentText(ms: number): string {
  const language = currentLanguage();
  const tag = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
  // A search asks for every game's, and a format is slow to make.
  const format =
    formats.get(tag) ?? new Intl.DateTimeFormat(tag, { dateStyle: "medium", timeStyle: "short" });
  formats.set(tag, format);
  return format.format(ms);
}
