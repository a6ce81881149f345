import { Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { hasPlayers, playerName } from "../archive/cardWords";
import { StoneIcon } from "../board/Stone";
import { shownPlayer } from "../computer/levels";
import { ScoreButton, ScoreDialog } from "../go/Score";
import { t } from "../i18n/language";
import { clockText } from "../table/clockText";
import { useRootMark } from "../ui/useRootMark";
import type { GameCard, Side } from "../wire/generated";
import type { Analysis } from "./analysis";
import { clockOf } from "./clocks";

interface SidesProps {
  analysis: Analysis;
  /** The archive's card of the game, whose words for the players are then used. Else a nameless side goes by its colour. */
  card?: GameCard | undefined;
  /** Whether the turn is told in words too. */
  saysTurn?: boolean;
  /** In place of a side's name. */
  nameOf?: (side: Side) => ComponentChildren;
}

/** A card for each side: who played it, what it has taken, its clock, and whether it is to move. */
export function Sides({ analysis, card, saysTurn, nameOf }: SidesProps) {
  const scene = analysis.scene.value;
  const { game, info } = analysis.header;
  const [counting, setCounting] = useState(false);
  const named = card && hasPlayers(card) ? card : null;
  useRootMark("many-sides", scene.stones.length > 2 && "");
  return (
    <>
      <ul data-many={scene.stones.length > 2} class="viewer-sides" aria-label={t().players.title}>
        {scene.stones.map((_, side) => {
          const { name: recorded, rank } = shownPlayer(info.players[side]);
          const name = named ? playerName(named, side) : recorded;
          const colour = t().common.side(side);
          const captures = scene.captures[side] ?? 0;
          const taken =
            !scene.go && (game.rules === "omok" || captures > 0) && t().players.captures(captures);
          const toMove = scene.prospects.turn === side;
          const turn = saysTurn && toMove && t().viewer.toMove;
          const clock = clockOf(scene, side);
          // The score has the place of the clock.
          const time = scene.go && clock !== undefined && clockText(clock);
          const facts = [turn || (name && !taken && !time && colour), rank, taken, time]
            .filter(Boolean)
            .join(" · ");
          return (
            <li key={side} class="card" data-named={named !== null} aria-current={toMove}>
              <StoneIcon side={side} />
              <div>
                <p title={name}>
                  {nameOf?.(side) ?? <bdi class="clipped">{name ?? colour}</bdi>}
                  {name && taken && <span class="visually-hidden">{colour}</span>}
                  {info.result?.winner === side && (
                    <Trophy role="img" aria-label={t().result.winner(colour)} />
                  )}
                </p>
                {facts && <p class="quiet clipped">{facts}</p>}
              </div>
              {scene.go && (
                <ScoreButton side={side} sides={scene.go.sides} onPress={() => setCounting(true)} />
              )}
              {clock !== undefined && !time && <b title={t().viewer.clock}>{clockText(clock)}</b>}
            </li>
          );
        })}
      </ul>
      {counting && scene.go && game.rules === "go" && (
        <ScoreDialog
          setup={game}
          sides={scene.go.sides}
          over={scene.prospects.turn === null}
          onClose={() => setCounting(false)}
        />
      )}
    </>
  );
}
