import { Flag, MessageSquare, TriangleAlert, X } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { verdictWithReason } from "../archive/words";
import { StoneIcon } from "../board/Stone";
import { currentLanguage, t } from "../i18n/language";
import { clockText } from "../table/clockText";
import { useKept } from "../ui/useKept";
import type { Glimpse, NodeId, Stop } from "../wire/generated";
import type { Analysis } from "./analysis";
import { letterOf, mainLength } from "./branches";
import { blocksOf, isMove, type Turn, turnsOf } from "./turns";
import { numberedName, stepName, stepSentence } from "./words";
import "./moveTree.css";

/** The other branches that a fork lists until it is unfolded. */
const FOLDED_BRANCHES = 3;
/** The list holds about this many steps on either side of the one shown, which is all of any real game. */
const WINDOW_STEPS = 400;

/** The line shown, with the beginning of every branch that leaves it. It is one tab stop; the arrows do the rest. */
export function MoveTree({ analysis }: { analysis: Analysis }) {
  const list = useRef<HTMLElement>(null);
  const scene = analysis.scene.value;
  const { info } = analysis.header;
  const { line, index, breach } = scene;
  const shown = analysis.stop.value.id;
  const keep = useKept([analysis]);
  const hadFocus = list.current?.contains(document.activeElement) ?? false;

  useLayoutEffect(() => {
    const box = list.current;
    const button = box
      ?.querySelector(":scope > [data-shown=true]")
      ?.querySelector<HTMLElement>("[aria-current=true]");
    if (!box || !button) return;
    if (hadFocus) button.focus({ preventScroll: true });
    // A move that is in sight stays where it is, so that the list never slides from under the pointer.
    const reveal = () => {
      const { top, height } = button.getBoundingClientRect();
      const above = top - box.getBoundingClientRect().top;
      if (above > -1 && above + height < box.clientHeight + 1) return;
      box.scrollTop += above - (box.clientHeight - height) / 2;
    };
    // It is also called at once, when the browser has laid out the next frame.
    const resizes = new ResizeObserver(reveal);
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [shown]);

  const blocks = useMemo(() => {
    const main = mainLength(line);
    const rowOf = (turn: Turn): Row => ({
      ...turn,
      aside: turn.start > 0 && (info.played_to === undefined ? turn.start >= main : !turn.stops[0]?.played),
      breaks: turn.number === breach?.number,
    });
    return blocksOf(turnsOf(line)).map((turns) => turns.map(rowOf));
  }, [line, info.played_to, breach?.number]);
  // Rows are made afresh with each line, so they are known by their contents.
  const signatures = useMemo(() => new Map<number, string>(), [blocks]);

  return (
    <section ref={list} class="move-tree" data-sides={scene.stones.length} aria-label={t().moves.title}>
      {blocks.map((rows, order) => {
        if (!rows.some(({ start }) => Math.abs(start - index) <= WINDOW_STEPS)) return null;
        const current = rows.some((row) => holds(row, shown)) ? shown : null;
        if (!signatures.has(order)) signatures.set(order, JSON.stringify(rows));
        return keep(order, `${current} ${signatures.get(order)}`, () => (
          <Block key={order} analysis={analysis} rows={rows} current={current} />
        ));
      })}
    </section>
  );
}

interface Showing {
  analysis: Analysis;
  /** The node shown, if it is one of these. */
  current: NodeId | null;
}

function Block({ analysis, rows, current }: Showing & { rows: Row[] }) {
  const keep = useKept([analysis]);
  return (
    <ol data-shown={current !== null}>
      {rows.map((row) => {
        const id = row.stops[0]?.id ?? 0;
        const own = holds(row, current) ? current : null;
        return keep(id, JSON.stringify([row, own]), () => (
          <TurnRows key={id} analysis={analysis} current={own} {...row} />
        ));
      })}
    </ol>
  );
}

function holds({ stops }: Turn, node: NodeId | null): boolean {
  return stops.some(({ id }) => id === node);
}

interface Row extends Turn {
  /** Whether it is not the game's own. */
  aside: boolean;
  breaks: boolean;
}

/** A turn, with the fork that it begins at and the result that it brings. */
function TurnRows({ analysis, stops, side, number, current, aside, breaks }: Row & Showing) {
  const { size } = analysis.grid;
  const { result } = analysis.header.info;
  const ms = stops.reduce((sum, stop) => sum + (stop.ms ?? 0), 0);
  return (
    <>
      <li class="tree-turn" data-column={side ?? "both"} data-aside={aside}>
        {side !== null && <span class="quiet">{number}</span>}
        {side !== null && <StoneIcon side={side} />}
        <div>
          {stops.map((stop) => (
            <StepButton
              key={stop.id}
              node={stop}
              size={size}
              current={stop.id === current}
              analysis={analysis}
            />
          ))}
        </div>
        {breaks && <TriangleAlert class="tree-breach" role="img" aria-label={t().viewer.breaksRule} />}
        {stops.some((stop) => stop.ms !== undefined) && (
          <small class="quiet" title={t().viewer.timeTaken}>
            {timeTaken(ms)}
          </small>
        )}
      </li>
      {stops[0]?.fork[0] && <Fork stop={stops[0]} size={size} analysis={analysis} />}
      {result && stops.some(({ id }) => id === analysis.end) && (
        <li class="tree-result">
          <Flag />
          {verdictWithReason(result)}
        </li>
      )}
    </>
  );
}

interface StepButtonProps {
  node: Glimpse;
  size: number;
  analysis: Pick<Analysis, "go">;
  current?: boolean;
  numbered?: boolean;
}

function StepButton({ node, size, analysis, current = false, numbered }: StepButtonProps) {
  const { step } = node;
  const taken = step.type === "stone" ? (step.taken?.length ?? 0) : 0;
  const sentence = stepSentence(node, size);
  return (
    <button
      type="button"
      tabIndex={current ? 0 : -1}
      aria-current={current}
      aria-label={node.commented ? `${sentence} ${t().viewer.comment.has}` : sentence}
      onClick={() => analysis.go(node.id)}
    >
      {step.type === "remove" && <X class="tree-taken" />}
      {(numbered && isMove(step) ? numberedName : stepName)(node, size)}
      {taken > 0 && <small class="tree-taken">×{taken}</small>}
      {node.commented && <MessageSquare />}
    </button>
  );
}

/** The branches that could have been taken in place of a stop. */
function Fork({ stop, size, analysis }: { stop: Stop; size: number; analysis: Pick<Analysis, "go"> }) {
  const [unfolded, setUnfolded] = useState(false);
  const others = stop.fork
    .map((preview, order) => ({ ...preview, order, top: preview.nodes[0]?.id }))
    .filter(({ top }) => top !== stop.id);
  const foldable = others.length > FOLDED_BRANCHES + 1;
  const text = t().viewer.branches;
  return (
    <li class="tree-fork">
      <ul aria-label={text.insteadOf(numberedName(stop, size))}>
        {(foldable && !unfolded ? others.slice(0, FOLDED_BRANCHES) : others).map(
          ({ nodes, more, order, top }) => (
            <li key={top}>
              <b class="branch-letter">{letterOf(order)}</b>
              <div>
                {nodes.map((node, depth) => (
                  <StepButton
                    key={node.id}
                    node={node}
                    size={size}
                    analysis={analysis}
                    numbered={depth === 0}
                  />
                ))}
                {more && <span aria-hidden="true">…</span>}
              </div>
            </li>
          ),
        )}
      </ul>
      {foldable && (
        <button type="button" tabIndex={-1} aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? text.fewer : text.more(others.length - FOLDED_BRANCHES)}
        </button>
      )}
    </li>
  );
}

const seconds = new Map<string, Intl.NumberFormat>();

/** Such as "2.4s", or "1:05". */
function timeTaken(ms: number): string {
  if (ms >= 60_000) return clockText(ms);
  const language = currentLanguage();
  const format =
    seconds.get(language) ??
    new Intl.NumberFormat(language, {
      style: "unit",
      unit: "second",
      unitDisplay: "narrow",
      maximumSignificantDigits: 2,
    });
  seconds.set(language, format);
  return format.format(Math.round(ms / 100) / 10);
}
