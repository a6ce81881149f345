import { Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import type { Point } from "../board/grid";
import { ForbiddenMark, onPoint, PairRing } from "../board/marks";
import { pointName } from "../board/pointNames";
import { SketchMarks } from "../board/SketchMarks";
import { StoneIcon } from "../board/Stone";
import type { Sketch } from "../board/sketch";
import { type AnyBoard, gridIn, sizeOf } from "../board/surface";
import { adviceText } from "../engine/words";
import { GoMarks } from "../go/GoMarks";
import { LazySurface } from "../go/LazySurface";
import { type GoLayer, labelsOf } from "../go/layer";
import { t } from "../i18n/language";
import { VoteBars } from "../stream/VoteBars";
import { VoteMarks } from "../stream/VoteMarks";
import { WatchCode } from "../stream/WatchCode";
import type { DeadPair, Direction, LiveAdvice, Side, SurfaceView, VoteTally } from "../wire/generated";
import type { Options } from "./address";
import "./overlay.css";

export interface Card {
  /** Null until an opening has settled the colours. */
  side: Side | null;
  name: string;
  facts: string[];
  toMove: boolean;
  won: boolean;
  clock?: ComponentChildren;
}

/** All that an overlay can show of a game, whatever that comes from. */
export interface Picture {
  ground: AnyBoard;
  surface?: SurfaceView | undefined;
  layer?: GoLayer | undefined;
  stones: readonly (readonly Point[])[];
  last: Point | null;
  winningLines?: readonly (readonly Point[])[] | undefined;
  winningDirections?: readonly Direction[] | undefined;
  deadPairs: readonly DeadPair[];
  forbidden: readonly Point[];
  cards: Card[];
  /** Whose turn it is, or the result. */
  status: string;
  /** The latest stone, or pass. */
  called: { side: Side; at: Point | null } | null;
  marks?: ComponentChildren;
  /** What the host's engine makes of this position, and how that is drawn. */
  advice?: LiveAdvice | null;
  sketch?: Sketch | undefined;
  /** An open vote on this position. */
  tally?: VoteTally | undefined;
  /** The live board that the QR code leads to. */
  board?: string;
}

/** The largest 16:9 or 9:16 frame that fits its parent. The board keeps its place whatever else is shown. */
export function Frame({
  picture,
  options,
}: {
  picture: Picture;
  options: Pick<Options, "layout" | "parts">;
}) {
  const { ground, surface, layer, stones, last, cards, status, called, advice, sketch } = picture;
  const [terrain, size] = [gridIn(ground), sizeOf(ground)];
  const { layout, parts } = options;
  const upright = useUpright();
  const tally = parts.tally ? picture.tally : undefined;
  const invited = parts.qr ? picture.board : undefined;
  return (
    <div class="overlay-fit">
      <div class="overlay" data-layout={layout ?? (upright ? "tall" : "wide")}>
        <div class="overlay-board">
          {!terrain ? (
            <LazySurface board={ground} {...{ surface, layer, stones, last, sketch }} />
          ) : (
            <Board
              size={size}
              labelled
              terrain={terrain}
              stones={picture.stones}
              last={picture.last}
              winningLines={picture.winningLines}
              winningDirections={picture.winningDirections}
            >
              {picture.forbidden.map((at) => (
                <ForbiddenMark key={at} at={at} size={size} />
              ))}
              {picture.deadPairs.map(({ pair }) => (
                <PairRing key={pair.join()} pair={pair} size={size} removable />
              ))}
              {layer && (
                <GoMarks
                  layer={layer}
                  stones={stones}
                  labels={labelsOf(layer)}
                  onPoint={(at) => onPoint(at, size)}
                />
              )}
              {picture.marks}
              {sketch && <SketchMarks sketch={sketch} stones={stones} onPoint={(at) => onPoint(at, size)} />}
              {tally && <VoteMarks tally={tally} size={size} />}
            </Board>
          )}
        </div>
        {parts.names && (
          <ul class="overlay-names" aria-label={t().players.title}>
            {cards.map((card, index) => (
              <NameCard key={index} card={card} marksTurn={parts.turn} />
            ))}
          </ul>
        )}
        <div class="overlay-news">
          {parts.turn && status !== "" && <p class="overlay-card overlay-turn">{status}</p>}
          {advice && !tally && <p class="overlay-card overlay-turn overlay-advice">{adviceText(advice)}</p>}
          {parts.last && called && (
            <p class="overlay-card overlay-last">
              <small>{t().overlay.lastMove}</small>
              <StoneIcon side={called.side} />
              <b>{called.at === null ? t().actions.kinds.pass : pointName(called.at, size)}</b>
            </p>
          )}
          {tally && (
            <div class="overlay-card overlay-tally">
              <p>
                <b>{t().overlay.vote}</b>
                <small>{t().stream.vote.count(tally.voters)}</small>
              </p>
              <VoteBars tally={tally} size={size} />
            </div>
          )}
        </div>
        {invited !== undefined && (
          <div class="overlay-card overlay-code">
            <WatchCode board={invited} />
          </div>
        )}
      </div>
    </div>
  );
}

function NameCard({ card, marksTurn }: { card: Card; marksTurn: boolean }) {
  const { side, name, facts, toMove, won, clock } = card;
  return (
    <li class="overlay-card" aria-current={marksTurn && toMove}>
      {side !== null && <StoneIcon side={side} />}
      <div>
        <bdi class="clipped">{name}</bdi>
        {facts.length > 0 && <small class="clipped">{facts.join(" · ")}</small>}
      </div>
      {won && <Trophy />}
      {clock}
    </li>
  );
}

function useUpright(): boolean {
  const [upright, setUpright] = useState(innerHeight > innerWidth);
  useLayoutEffect(() => {
    const follow = () => setUpright(innerHeight > innerWidth);
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);
  return upright;
}

/** Why there is no board. It is for the host, who sees it in OBS. */
export function Notice({ text }: { text: string }) {
  return <p class="overlay-notice">{text}</p>;
}
