import { verdictText } from "../archive/words";
import { CoreError } from "../core/load";
import { explain, t } from "../i18n/language";
import { usePageLook } from "../look/current";
import { decodeLook } from "../look/look";
import { LiveFeed } from "../stream/feed";
import { useOpened } from "../ui/useOpened";
import type { Analysis } from "../viewer/analysis";
import { BoardNotes } from "../viewer/BoardNotes";
import { layerOf } from "../viewer/goLayer";
import type { VoteTally } from "../wire/generated";
import type { Options } from "./address";
import { Frame, Notice, type Picture } from "./Frame";
import { useReloadWhen } from "./useReloadWhen";

/** A live board, always at the host's move. */
export function LiveOverlay({ board, options }: { board: string; options: Options }) {
  const feed = useOpened(() => LiveFeed.open(board, "overlay"), [board]);
  const link = feed instanceof LiveFeed ? feed.link : null;
  const problem = feed instanceof CoreError ? feed.problem : null;
  usePageLook(decodeLook(options.look ?? link?.look.value));
  useReloadWhen(problem === "unreachable" || link?.state.value === "outdated");

  if (problem) return problem === "unreachable" ? null : <Notice text={t().viewer.noCore[problem]} />;
  if (feed instanceof Error) throw feed;
  if (!feed) return null;
  const { state, obstacle, tally } = feed.link;
  const game = feed.game.value;
  if (state.value === "gone") return <Notice text={t().overlay.gone} />;
  if (game) {
    const picture = { ...pictureOf(game.analysis, tally.value), board };
    return (
      <Frame
        picture={{ ...picture, advice: feed.advice.value, sketch: feed.sketch.value }}
        options={options}
      />
    );
  }
  return obstacle.value && <Notice text={explain(obstacle.value)} />;
}

function pictureOf(analysis: Analysis, tally: VoteTally | null): Picture {
  const { game, info } = analysis.header;
  const scene = analysis.scene.value;
  const { prospects, ending } = scene;
  const here = analysis.stop.value.id;
  // Where no rule is enforced a five ends nothing, and a side is still to move.
  const verdict =
    (prospects.turn === null && ending?.result) || (here === analysis.end && info.result) || null;
  const played = scene.line.slice(0, scene.index + 1).map(({ step }) => step);
  const latest = played.findLast(
    (step) => step.type === "stone" || step.type === "delegate" || step.type === "pass",
  );

  function status(): string {
    if (verdict) return verdictText(verdict);
    if (prospects.opening) return t().status.swap2.watching[prospects.opening.stage];
    return prospects.turn === null ? "" : t().home.toMove(t().common.side(prospects.turn));
  }

  return {
    ground: game.board,
    surface: analysis.surface,
    layer: layerOf(scene, false),
    stones: scene.stones,
    last: scene.last,
    winningLines: ending?.lines,
    winningDirections: ending?.directions,
    deadPairs: prospects.dead_pairs,
    forbidden: prospects.forbidden,
    cards: scene.stones.map((_, side) => ({
      side,
      name: info.players[side]?.name ?? t().common.side(side),
      facts: game.rules === "omok" ? [t().players.captures(scene.captures[side] ?? 0)] : [],
      toMove: !verdict && prospects.turn === side,
      won: verdict?.winner === side,
    })),
    status: status(),
    called: latest ? { side: latest.side, at: "at" in latest ? latest.at : null } : null,
    marks: (
      <BoardNotes scene={scene} size={analysis.grid.size} numbered={false} ghost={null} covered={null} />
    ),
    tally: tally?.node === here ? tally : undefined,
  };
}
