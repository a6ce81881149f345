/** A game's events as moves and undone variations, and the position after any of them. */

import { ownerOf, type Point } from "../board/grid";
import { layerAfter } from "../go/landmarks";
import type { GoLayer } from "../go/layer";
import type { Direction, GameEvent, GameView, GoSetup, Side } from "../wire/generated";
import { capturesAfter, stonesAfter } from "./fold";
import { type Entry, lineOf, readRecord } from "./line";

export interface Move {
  /** Its event's place in the record. */
  id: number;
  /** From 0. A turn holds one stone or pass, with its removals. A choice of colour joins the stone before it. */
  turn: number;
  event: Extract<
    GameEvent,
    { type: "placed" | "delegated" | "removed" | "passed" | "chose" | "betrayed" | "retired" }
  >;
  /** In Go, how many pieces it took. Those are no move of their own. */
  taken?: number;
}

/** What one takeback undid. */
export interface Variation {
  /** The takeback's place in the record. */
  id: number;
  /** From the game's first move. */
  moves: Move[];
  /** How many of them the takeback left. */
  kept: number;
}

export interface History {
  main: Move[];
  variations: Variation[];
}

export interface Position {
  stones: number[][];
  captures: number[];
  /** The stone placed last, unless a pass has followed it. */
  last: Point | null;
  /** The stones removed in the latest turn, with their owners, where the point is still empty. */
  vacated: { at: Point; side: number }[];
  winningLines: Point[][];
  winningDirections: Direction[];
  layer?: GoLayer;
}

export function historyOf(events: readonly GameEvent[], isGo = false): History {
  const { line, takebacks } = readRecord(events);
  const variations = takebacks.map(({ id, before, keep }) => {
    const moves = movesOf(before, isGo);
    return { id, moves, kept: moves.filter((move) => move.id < (before[keep]?.id ?? id)).length };
  });
  return { main: movesOf(line, isGo), variations };
}

function movesOf(line: readonly Entry[], isGo: boolean): Move[] {
  const moves: Move[] = [];
  let turn = 0;
  let mover: Side | null = null;
  for (const { id, event } of line) {
    const last = moves.at(-1);
    const begun = last?.turn === turn;
    if (event.type === "turn") {
      if (begun) turn++;
      mover = event.side;
    } else if (event.type === "halted") {
      mover = null;
    } else if (isGo && event.type === "removed") {
      if (last && mover !== null) last.taken = (last.taken ?? 0) + event.points.length;
    } else if (event.type === "betrayed" || event.type === "retired") {
      moves.push({ id, turn: last?.turn ?? turn, event });
    } else if (event.type === "placed" || event.type === "delegated" || event.type === "passed") {
      // An opening has one player set several stones in a row.
      if (begun && last.event.type === "placed") turn++;
      moves.push({ id, turn, event });
    } else if (event.type === "removed" || event.type === "chose") {
      const late = !begun && (event.type === "chose" || event.side !== mover);
      moves.push({ id, turn: late && last ? last.turn : turn, event });
    }
  }
  return moves;
}

/** A move's number as people see it. Before any move it is 0. */
export function numberOf(move: Move | undefined): number {
  return move ? move.turn + 1 : 0;
}

export function turnsOf(moves: readonly Move[]): [Move, ...Move[]][] {
  const turns: [Move, ...Move[]][] = [];
  for (const move of moves) {
    const latest = turns.at(-1);
    if (latest?.[0].turn === move.turn) latest.push(move);
    else turns.push([move]);
  }
  return turns;
}

/** The position of a game of Go just before a place in its record. */
export function goPositionBefore(game: GameView, setup: GoSetup, end: number): Position {
  const line = lineOf(game.events.slice(0, end));
  const position = { ...positionAfter(game, [], false), layer: layerAfter(line, setup) };
  for (const event of line) {
    if (event.type === "placed" || event.type === "delegated")
      [position.last, position.vacated] = [event.at, []];
    if (event.type === "passed" || event.type === "halted") [position.last, position.vacated] = [null, []];
    if (event.type === "removed")
      position.vacated.push(...event.points.map((at) => ({ at, side: ownerOf(position.stones, at) })));
    position.stones = stonesAfter(position.stones, event);
    position.captures = capturesAfter(position.captures, event);
  }
  return position;
}

/** The position after some moves. `atEnd` says that they are the whole game. */
export function positionAfter(game: GameView, moves: readonly Move[], atEnd: boolean): Position {
  const ending = game.events.at(-1);
  const ended = atEnd && ending?.type === "ended";
  const position: Position = {
    stones: game.setup.start?.stones ?? game.seats.map(() => []),
    captures: game.seats.map(() => 0),
    last: null,
    vacated: [],
    winningLines: ended ? ending.lines : [],
    winningDirections: ended ? ending.directions : [],
  };
  const latestTurn = moves.at(-1)?.turn;
  for (const { event, turn } of moves) {
    if (event.type === "removed" && turn === latestTurn) {
      position.vacated.push(...event.points.map((at) => ({ at, side: ownerOf(position.stones, at) })));
    }
    if (event.type === "placed") {
      position.vacated = position.vacated.filter(({ at }) => at !== event.at);
      position.last = event.at;
    }
    if (event.type === "passed") position.last = null;
    position.stones = stonesAfter(position.stones, event);
    position.captures = capturesAfter(position.captures, event);
  }
  return position;
}
