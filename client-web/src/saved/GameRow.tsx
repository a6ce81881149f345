import { CircleDot, Folder, GitBranch, Hourglass, MessageSquare } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { Thumbnail } from "../archive/Thumbnail";
import { countText, describeKindFully, verdictText } from "../archive/words";
import { currentLanguage, t } from "../i18n/language";
import { timeAgo } from "../i18n/timeAgo";
import { continuePath } from "../local/address";
import { inBrief } from "../setup/describe";
import { Link } from "../shell/Link";
import { boardPath } from "../shell/paths";
import { Menu, type MenuItem } from "../ui/Menu";
import type { GameEntry } from "./game";
import { playersOf, titleOf } from "./words";
import "../archive/rows.css";

interface GameRowProps {
  game: GameEntry;
  /** Whether it is on the board. */
  current: boolean;
  actions: readonly MenuItem[];
  onOpen: () => void;
}

/** One saved game, for a `<ul class="card-rows">`. */
export function GameRow({ game, current, actions, onOpen }: GameRowProps) {
  const { record, saved, owner } = t();
  const { summary } = game;
  const [title, players] = [titleOf(game), playersOf(game)];
  const picture = useMemo(
    () =>
      summary ? (
        <Thumbnail board={summary.game.board} chart={summary.outline.chart} stones={summary.outline.stones} />
      ) : (
        <div class="thumbnail" />
      ),
    [summary],
  );
  const { moves = 0, nodes = 0, commented = false } = summary?.outline ?? {};
  const result = summary?.info.result;
  const tags = [
    current && { Icon: CircleDot, text: saved.onBoard },
    continuePath(game) !== null && { Icon: Hourglass, text: saved.unfinished },
    game.group && { Icon: Folder, text: game.group },
    nodes > moves && { Icon: GitBranch, text: record.inVariations(countText(nodes)) },
    commented && { Icon: MessageSquare, text: record.commented },
  ].flatMap((tag) => tag || []);
  return (
    <li class="card-row">
      <Link to={boardPath(game.id)} current={current} onFollow={onOpen}>
        {picture}
        <div class="card-row-who">
          <p class="card-row-title clipped" dir="auto">
            {title}
          </p>
          {players && players !== title && (
            <p class="small clipped" dir="auto">
              {players}
            </p>
          )}
          <p class="card-row-tags quiet">
            {tags.map(({ Icon, text }, index) => (
              <span key={index}>
                <Icon />
                <bdi class="clipped">{text}</bdi>{" "}
              </span>
            ))}
          </p>
        </div>
        {summary && (
          <p class="card-row-facts small">
            <span>{record.moves(moves)}</span> {result && <span class="quiet">{verdictText(result)}</span>}
          </p>
        )}
        <p class="card-row-facts small">
          <span>{summary ? inBrief(describeKindFully(summary.game)) : saved.unreadable}</span>{" "}
          <span class="quiet">{timeAgo(Date.now() - game.updatedAt, currentLanguage())}</span>
        </p>
      </Link>
      <Menu label={owner.actions(title)} items={actions} />
    </li>
  );
}
