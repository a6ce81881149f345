/** Keeps a view up to date. Events carry their effects, so this needs no rule of any game. */

import type { GameEvent, GameView, RoomEvent, View } from "../wire/generated";
import { surfaceOf, type Update } from "../wire/messages";
import { lineOf } from "./line";

export function applyUpdate(view: View, { seq, step, events, hints }: Update): View {
  const next = events.reduce(applyEvent, view);
  const offer = next.offer?.step === step ? next.offer : null;
  return { ...next, seq, hints, offer, game: { ...next.game, step } };
}

/** Each side's points after an event. */
export function stonesAfter(stones: number[][], event: GameEvent): number[][] {
  switch (event.type) {
    case "arranged":
      return event.stones;
    case "betrayed":
      return stones.map((points, side) => [
        ...points.filter((at) => at !== event.at),
        ...(side === event.side ? [event.at] : []),
      ]);
    case "placed":
    case "delegated":
      return stones.map((points, side) => (side === event.side ? [...points, event.at] : points));
    case "removed":
      return stones.map((points) => points.filter((point) => !event.points.includes(point)));
    default:
      return stones;
  }
}

/** Each side's count of stones taken after an event. */
export function capturesAfter(captures: number[], event: GameEvent): number[] {
  if (event.type !== "removed") return captures;
  return captures.map((count, side) => (side === event.side ? count + event.points.length : count));
}

function applyEvent(view: View, event: RoomEvent): View {
  switch (event.type) {
    case "new_game": {
      const { id, setup, clock, seats } = event;
      const game: GameView = {
        id,
        setup,
        clock,
        seats,
        number: view.game.number + 1,
        step: view.game.step,
        started: false,
        turn: null,
        stones: seats.map(() => []),
        captures: seats.map(() => 0),
        result: null,
        events: [],
      };
      const isSameBoard = JSON.stringify(setup.board) === JSON.stringify(view.game.setup.board);
      const board = isSameBoard && surfaceOf(view.game);
      return { ...view, game: { ...game, ...(board && { board }) }, offer: null };
    }
    case "seated":
      return { ...view, taken: view.taken.map((taken, seat) => taken || seat === event.seat) };
    case "offered":
      return { ...view, offer: event.offer };
    case "accepted":
      return {
        ...view,
        offer: view.offer && { ...view.offer, accepted: [...(view.offer.accepted ?? []), event.by] },
      };
    case "declined":
    case "withdrawn":
      return { ...view, offer: null };
    case "scored":
      return { ...view, score: event.score };
    case "gave_time":
    case "timed":
      // The hints carry the times.
      return view;
    case "taken_back":
      return { ...view, game: takeBack(view.game, event) };
    case "chose":
    case "started":
    case "arranged":
    case "placed":
    case "removed":
    case "done":
    case "passed":
    case "delegated":
    case "wasted":
    case "recovered":
    case "defected":
    case "chance_due":
    case "betrayed":
    case "retired":
    case "halted":
    case "marked":
    case "agreed":
    case "resumed":
    case "turn":
    case "ended":
      return { ...view, game: applyGameEvent(view.game, event) };
    default:
      // An event from a later release. One of this release that is missing above is a type error.
      event satisfies never;
      return view;
  }
}

function applyGameEvent(game: GameView, event: GameEvent): GameView {
  return {
    ...game,
    stones: stonesAfter(game.stones, event),
    captures: capturesAfter(game.captures, event),
    events: [...game.events, event],
    ...(swapsSides(event) && { seats: game.seats.toReversed() }),
    ...(event.type === "started" && { started: true }),
    ...(event.type === "turn" && { turn: event.side }),
    ...((event.type === "halted" || event.type === "chance_due") && { turn: null }),
    ...(event.type === "ended" && { turn: null, result: event.result }),
  };
}

function takeBack(game: GameView, takeback: GameEvent): GameView {
  const events = [...game.events, takeback];
  const empty: GameView = {
    ...game,
    seats: lineOf(game.events).some(swapsSides) ? game.seats.toReversed() : game.seats,
    stones: game.seats.map(() => []),
    captures: game.seats.map(() => 0),
    events: [],
  };
  return { ...lineOf(events).reduce(applyGameEvent, empty), events };
}

function swapsSides(event: GameEvent): boolean {
  return event.type === "chose" && event.side !== event.colour;
}
