/** A game's card in words. */

import { shownPlayer } from "../computer/levels";
import { t } from "../i18n/language";
import type { GameCard, Side } from "../wire/generated";
import { dateText, dayText, verdictText } from "./words";

/** The reader's own name for it, else the record's. */
export function cardName({ mine, name }: GameCard): string | null {
  return mine?.name ?? name;
}

export function cardTitle(card: GameCard): string {
  const players = hasPlayers(card) ? card.stones.map((_, side) => playerName(card, side)).join(" – ") : null;
  return cardName(card) ?? players ?? card.event ?? t().record.untitled[card.kind];
}

/** In a list, where a study stands beside the game whose names it has. A name that the reader gave is left alone. */
export function rowTitle(card: GameCard): string {
  const borrowed = card.kind === "study" && !card.mine?.name && (card.name || hasPlayers(card) || card.event);
  return borrowed ? t().record.studyOf(cardTitle(card)) : cardTitle(card);
}

export function hasPlayers({ kind, players }: GameCard): boolean {
  return kind === "played" || players.some(({ name }) => name);
}

export function playerName(card: GameCard, side: Side): string {
  const unnamed = side === readersSide(card) ? t().players.you : t().live.anonymous;
  return shownPlayer(card.players[side]).name ?? unnamed;
}

/** Such as "Black won", or "You won" for the one who did. A study has none: its main line may have left its game's. */
export function cardResult(card: GameCard): string {
  const [side, winner = null] = [readersSide(card), card.result?.winner];
  if (side !== null && winner !== null) return winner === side ? t().result.won : t().result.lost;
  return card.kind === "study" ? t().record.study : verdictText(card.result);
}

export function cardDate({ kind, date, at }: GameCard): string {
  if (kind !== "imported") return dayText(at);
  return date ? dateText(date) : t().record.added(dayText(at));
}

/** Who can see it, in a sentence. */
export function audienceText({ access, kind, mine }: GameCard): string {
  const { audience } = t().record;
  const now = access === "private" && kind === "played" ? audience.players : audience[access];
  if (!mine?.published || access === "public") return now;
  return `${now} ${mine.awaits_game ? audience.gameAwaited : audience.awaited}`;
}

function readersSide({ kind, mine }: GameCard): Side | null {
  return kind === "played" && mine?.sides.length === 1 ? (mine.sides[0] ?? null) : null;
}
