import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { opensWithSwap2 } from "../board/surface";
import { playJudge } from "../core/setups";
import { t } from "../i18n/language";
import { TermsDialog } from "../setup/TermsDialog";
import type { Table } from "../table/table";
import { offerName, playerName } from "../table/wording";
import { Button } from "../ui/Button";
import { Choices } from "../ui/fields";
import type { NextGame, OfferKind } from "../wire/generated";

/** The next game between the same two, which keeps their score. */
export function PlayAgain({ table: { session, view } }: { table: Table }) {
  const [changing, setChanging] = useState<OfferKind | null>(null);
  const text = t().local;
  const { setup, clock } = view.game;
  const { next_games } = view.hints;
  const firstOf = ({ seats }: NextGame) =>
    playerName(view, seats[0] ?? 0, session.shared ? null : session.seat.value);
  const swap2 = opensWithSwap2(setup);
  return (
    <div class="next-game local-next">
      {next_games.map((next) => (
        <Button
          key={next.kind}
          class={next.kind === "rematch" ? "primary choice" : "choice"}
          onPress={() => session.act({ type: "offer", kind: next.kind })}
        >
          {offerName(next.kind)}
          <small>
            {swap2 ? <span class="player-order">1</span> : <StoneIcon side={0} />}
            <span class="visually-hidden">{swap2 ? t().players.inOrder(0) : t().common.side(0)}:</span>
            <bdi class="clipped">{firstOf(next)}</bdi>
          </small>
        </Button>
      ))}
      <Button icon={SlidersHorizontal} label={text.other} onPress={() => setChanging("swap")} />
      {changing && (
        <TermsDialog
          title={text.other}
          submitLabel={text.start}
          game={setup}
          clock={clock}
          next
          judge={playJudge}
          onSubmit={(game, clock) => session.act({ type: "offer", kind: changing, game, clock })}
          onClose={() => setChanging(null)}
        >
          <Choices
            label={text.whoBegins}
            options={next_games
              .filter(({ kind }) => kind !== "rematch")
              .map((next) => ({ value: next.kind, label: firstOf(next) }))}
            value={changing}
            onChange={setChanging}
          />
        </TermsDialog>
      )}
    </div>
  );
}
