/** A game's events as a list of moves, and the position after any of them. */

import type { Point } from "../board/grid";
import type { GameEvent, GameView } from "../wire/generated";
import { capturesAfter, stonesAfter } from "./fold";

export interface Move {
  /** From 1, counting every stone, removal and pass. */
  number: number;
  /** From 0. A turn can hold several moves. */
  turn: number;
  event: Extract<GameEvent, { type: "placed" | "removed" | "passed" }>;
}

export interface Position {
  stones: number[][];
  captures: number[];
  /** The stone placed last, unless a pass has followed it. */
  last: Point | null;
  /** The stones removed in the latest turn, with their owners, where the point is still empty. */
  vacated: { at: Point; side: number }[];
  winningLines: Point[][];
}

export function movesOf(events: readonly GameEvent[]): Move[] {
  const moves: Move[] = [];
  let turn = 0;
  for (const event of events) {
    if (event.type === "turn" && moves.at(-1)?.turn === turn) turn++;
    if (event.type === "placed" || event.type === "removed" || event.type === "passed") {
      moves.push({ number: moves.length + 1, turn, event });
    }
  }
  return moves;
}

export function turnsOf(moves: readonly Move[]): Move[][] {
  const turns: Move[][] = [];
  for (const move of moves) turns[move.turn] = [...(turns[move.turn] ?? []), move];
  return turns;
}

export function positionAfter(game: GameView, moves: readonly Move[], count: number): Position {
  const position: Position = {
    stones: game.seats.map(() => []),
    captures: game.seats.map(() => 0),
    last: null,
    vacated: [],
    winningLines: [],
  };
  const latestTurn = moves[count - 1]?.turn;
  for (const { event, turn } of moves.slice(0, count)) {
    if (event.type === "removed" && turn === latestTurn) {
      position.vacated.push(...event.points.map((at) => ({ at, side: ownerOf(position.stones, at) })));
    }
    if (event.type === "placed") position.vacated = position.vacated.filter(({ at }) => at !== event.at);
    if (event.type !== "removed") position.last = event.type === "placed" ? event.at : null;
    position.stones = stonesAfter(position.stones, event);
    position.captures = capturesAfter(position.captures, event);
  }
  const ending = game.events.at(-1);
  if (count === moves.length && ending?.type === "ended") position.winningLines = ending.lines;
  return position;
}

/** The side whose stone is on a point, or -1. */
export function ownerOf(stones: readonly (readonly Point[])[], at: Point): number {
  return stones.findIndex((points) => points.includes(at));
}
