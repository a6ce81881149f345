import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { announce } from "../ui/announcer";
import type { DeadPair, Direction, GridSetup, Side } from "../wire/generated";
import type { BoardAction, BoardAim } from "./aim";
import { Board } from "./Board";
import { BoardInput } from "./BoardInput";
import { type Frame, ownerOf, type Pair, type Point, portalAt } from "./grid";
import { Cross, Crosshair, ForbiddenMark, KeyboardCursor, PairRing } from "./marks";
import { PairPicker } from "./PairPicker";
import { PointEntry } from "./PointEntry";
import { pointName } from "./pointNames";
import { Stone } from "./Stone";
import "./popovers.css";

export interface BoardPosition {
  stones: readonly (readonly Point[])[];
  last: Point | null;
  /** The stones that have just been removed, with their owners. */
  vacated: readonly { at: Point; side: Side }[];
  winningLines: readonly (readonly Point[])[] | undefined;
  winningDirections: readonly Direction[] | undefined;
}

export interface PlayableBoardProps {
  terrain: GridSetup;
  position: BoardPosition;
  deadPairs: readonly DeadPair[];
  forbidden: readonly Point[];
  aim: BoardAim;
  /** Whether a press does anything. */
  playing: boolean;
  /** Of the stone that would be placed. */
  colour: Side | null;
  /** Whether an action waits for its answer, and that action if it can be drawn. */
  waiting?: boolean;
  sent?: BoardAction | undefined;
  /** Changes with the position, so that a double press cannot act twice. */
  meaning: string;
  /** Whether Enter on this point belongs to the page. */
  leavesEnter?: (at: Point) => boolean;
  /** More to say of a point than its stone. */
  describe?: (at: Point) => string[];
  /** The start of a point that is being typed, or null. */
  typing: string | null;
  /** What is done with it, where it is not played. */
  typedAction?: string | undefined;
  onTypingEnd: () => void;
  /** Whether the keys go to the board after a typed point. If not, they are the page's again. */
  keepsKeys?: boolean;
  /** Layers of the page's own, under every mark. */
  onStones?: ((frame: Frame) => ComponentChildren) | undefined;
  /** Vacated points whose crosses are among the page's own marks. */
  ownCrosses?: readonly Point[];
  /** Marks of the page's own, given the point that is being pointed at. */
  children?: (pointed: Point | null) => ComponentChildren;
}

/** A board that takes moves, with all that the player is pointing at, has picked or has sent. */
export function PlayableBoard(props: PlayableBoardProps) {
  const { terrain, position, deadPairs, forbidden, aim, playing, colour, sent, typing, onTypingEnd } = props;
  const { size } = terrain;
  const element = useRef<HTMLDivElement>(null);
  const returning = useRef(false);
  const hover = useSignal<Point | null>(null);
  const cursor = useSignal<Point | null>(null);
  const typed = useSignal<Point | null>(null);
  const considered = useSignal<Pair | null>(null);

  const selection = playing ? aim.selection.value : null;
  const preview = selection?.type === "preview" ? selection.action : undefined;
  const keyed = typed.value ?? cursor.value;
  const pointed = playing && !props.waiting && !selection ? (keyed ?? hover.value) : null;
  const removable = aim.removablePairs();
  const ghost =
    preview?.type === "place" ? preview.at : pointed !== null && aim.canPlace(pointed) ? pointed : null;

  function doomedStones(): readonly Point[] {
    if (sent?.type === "remove") return sent.pair;
    if (preview?.type === "remove") return preview.pair;
    if (selection?.type === "choice") {
      const partner = hover.value === selection.at ? null : hover.value;
      return (
        selection.pairs.find((pair) => partner !== null && pair.includes(partner)) ?? considered.value ?? []
      );
    }
    return pointed === null ? [] : [...new Set(aim.pairsAt(pointed).flat())];
  }
  const doomed = doomedStones();

  function vacantText(at: Point): string {
    const text = t().moves.points;
    const portal = portalAt(terrain, at);
    if (portal) return text.portal(pointName(portal.partner, size));
    if (terrain.walls.includes(at)) return text.wall;
    return forbidden.includes(at) ? text.forbidden : t().board.empty;
  }

  function moveCursor(at: Point | null): void {
    cursor.value = at;
    if (at === null || returning.current) return;
    const owner = ownerOf(position.stones, at);
    const words = [pointName(at, size), owner < 0 ? vacantText(at) : t().common.side(owner)];
    if (deadPairs.some(({ pair }) => pair.includes(at))) words.push(t().board.inDeadPair);
    announce([...words, ...(props.describe?.(at) ?? [])].join(", "));
  }

  function enter(at: Point): boolean {
    if (!playing || props.leavesEnter?.(at)) return false;
    aim.pick(at);
    return true;
  }

  function focusBoard(at: Point | null): void {
    // The move is about to be told, and the point at which the cursor would have begun is no news.
    returning.current = at !== null;
    element.current?.focus();
    returning.current = false;
    if (at !== null) cursor.value = at;
  }

  return (
    <div>
      <BoardInput
        size={size}
        element={element}
        cursor={cursor.value}
        start={position.last}
        pointing={ghost !== null || doomed.length > 0}
        meaning={`${props.meaning} ${selection?.type === "choice"}`}
        onCursor={moveCursor}
        onHover={(at) => {
          hover.value = at;
        }}
        onPress={(at, byTouch) => playing && aim.pick(at, { preview: byTouch })}
        onEnter={enter}
      >
        <Board
          size={size}
          labelled
          stones={position.stones}
          last={position.last}
          winningLines={position.winningLines}
          winningDirections={position.winningDirections}
          terrain={terrain}
          onStones={props.onStones}
        >
          {forbidden.map((at) => (
            <ForbiddenMark key={at} at={at} size={size} />
          ))}
          {position.vacated.map(({ at, side }) => (
            <g key={at}>
              {!props.ownCrosses?.includes(at) && <Cross at={at} size={size} look="vacated" />}
              <Stone at={at} side={side} size={size} look="leaving" />
            </g>
          ))}
          {deadPairs.map(({ pair }) => (
            <PairRing key={pair.join()} pair={pair} size={size} removable={removable.includes(pair)} />
          ))}
          {preview?.type === "place" && <Crosshair at={preview.at} size={size} />}
          {colour !== null && ghost !== null && <Stone at={ghost} side={colour} size={size} look="ghost" />}
          {colour !== null && sent?.type === "place" && (
            <Stone at={sent.at} side={colour} size={size} look="pending" />
          )}
          {props.children?.(pointed)}
          {doomed.map((at) => (
            <Cross key={at} at={at} size={size} look="doomed" />
          ))}
          {keyed !== null && <KeyboardCursor at={keyed} size={size} />}
        </Board>
      </BoardInput>
      {selection?.type === "choice" && (
        <PairPicker
          {...selection}
          size={size}
          onConsider={(pair) => {
            considered.value = pair;
          }}
          onEnd={(pair, byKeyboard) => {
            if (pair) aim.play({ type: "remove", pair });
            else aim.clear();
            if (byKeyboard) focusBoard(selection.at);
          }}
        />
      )}
      {playing && typing !== null && (
        <PointEntry
          size={size}
          start={typing}
          action={props.typedAction}
          onAim={(at) => {
            typed.value = at;
          }}
          onLeave={onTypingEnd}
          onEnd={(points) => {
            onTypingEnd();
            if (props.keepsKeys) focusBoard(points?.[0] ?? null);
            aim.clear();
            if (points?.length === 2) aim.play({ type: "remove", pair: points });
            else if (points) aim.pick(points[0]);
          }}
        />
      )}
    </div>
  );
}
