import {
  EyeOff,
  Folder,
  GitBranch,
  Globe,
  Hourglass,
  Link2,
  Lock,
  MessageSquare,
  ShieldQuestionMark,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { shownPlayer } from "../computer/levels";
import { t } from "../i18n/language";
import { inBrief } from "../setup/describe";
import { Link } from "../shell/Link";
import { gamePath } from "../shell/paths";
import type { GameCard } from "../wire/generated";
import {
  audienceText,
  cardDate,
  cardName,
  cardResult,
  cardTitle,
  hasPlayers,
  playerName,
  rowTitle,
} from "./cardWords";
import { Thumbnail } from "./Thumbnail";
import { countText, describeKindFully } from "./words";
import "./rows.css";

const ACCESS_ICONS = { public: Globe, unlisted: Link2, private: Lock };

interface CardRowProps {
  card: GameCard;
  /** The move that the link opens at. */
  move?: number | undefined;
  /** Whether to show the reader's group for it, and who can see it. */
  owned?: boolean;
  /** Controls, after the link. */
  children?: ComponentChildren;
}

/** One game or study, for a `<ul class="card-rows">`. */
export function CardRow({ card, move, owned = false, children }: CardRowProps) {
  const { record } = t();
  const picture = useMemo(
    () => <Thumbnail board={card.game.board} chart={card.chart} stones={card.stones} />,
    [card],
  );
  const study = card.kind === "study";
  const named = cardName(card) !== null;
  const titled = study || named || !hasPlayers(card);
  const event = card.event !== cardTitle(card) && card.event;
  const reason = !study && card.result?.reason;
  return (
    <li class="card-row">
      <Link to={move === undefined ? gamePath(card.id) : `${gamePath(card.id)}?move=${move}`}>
        {picture}
        <div class="card-row-who">
          {titled && (
            <p class="card-row-title clipped" dir="auto">
              {rowTitle(card)}
            </p>
          )}
          {hasPlayers(card) && (named || !study) && <Players card={card} leading={!titled} />}
          {event && (
            <p class="quiet small clipped">
              <bdi>{event}</bdi>
              {card.round && ` · ${record.round(card.round)}`}
            </p>
          )}
          <Tags card={card} owned={owned} />
        </div>
        <p class="card-row-facts small">
          <span title={reason ? t().result.reasons[reason] : undefined}>{cardResult(card)}</span>{" "}
          <span class="quiet">
            {move === undefined ? record.moves(card.moves) : record.moveOf(move, card.moves)}
          </span>
        </p>
        <p class="card-row-facts small">
          <span>{inBrief(describeKindFully(card.game))}</span> <span class="quiet">{cardDate(card)}</span>
        </p>
      </Link>
      {children}
    </li>
  );
}

function Players({ card, leading }: { card: GameCard; leading: boolean }) {
  return (
    <p class={`card-row-players ${leading ? "card-row-title" : "small"}`}>
      {card.stones.map((_, side) => (
        <span key={side}>
          <StoneIcon side={side} />
          <span class="visually-hidden">{t().common.side(side)}: </span>
          <bdi class="clipped">{playerName(card, side)}</bdi>{" "}
          {card.players[side]?.rank && (
            <bdi class="card-row-rank clipped">{shownPlayer(card.players[side]).rank}</bdi>
          )}
        </span>
      ))}
    </p>
  );
}

function Tags({ card, owned }: { card: GameCard; owned: boolean }) {
  const { record } = t();
  const mine = owned ? card.mine : null;
  const tags = [
    mine && { Icon: ACCESS_ICONS[card.access], text: record.access[card.access], hint: audienceText(card) },
    mine?.published &&
      card.access !== "public" && {
        Icon: Hourglass,
        text: mine.awaits_game ? record.gameAwaited : record.awaited,
      },
    card.unverified && { Icon: ShieldQuestionMark, text: record.unverified, hint: record.unverifiedHint },
    mine?.hidden && { Icon: EyeOff, text: record.hidden },
    mine?.group && { Icon: Folder, text: mine.group },
    card.nodes > card.moves && { Icon: GitBranch, text: record.inVariations(countText(card.nodes)) },
    card.commented && { Icon: MessageSquare, text: record.commented },
  ].flatMap((tag) => tag || []);
  if (tags.length === 0) return null;
  return (
    <p class="card-row-tags quiet">
      {tags.map((tag, index) => (
        <span key={index} title={"hint" in tag ? tag.hint : undefined}>
          <tag.Icon />
          <bdi class="clipped">{tag.text}</bdi>{" "}
        </span>
      ))}
    </p>
  );
}
