import { ChevronLast, Share2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Claim } from "./Claim";
import { WindowCountdown } from "./Clock";
import { numberOf } from "./history";
import { NextGame } from "./NextGame";
import { Opening } from "./Opening";
import { TurnControls } from "./TurnControls";
import type { Table } from "./table";
import { absentOpponent, turnText } from "./turnText";
import { isCalledOff, previewText, resultText } from "./wording";

interface DockProps {
  table: Table;
  spectatorHelp: ComponentChildren;
  review: ComponentChildren;
  onShare: () => void;
}

/** The line that says what to do now, and the buttons that do it. */
export function Dock({ table, spectatorHelp, review, onShare }: DockProps) {
  const { session, view, lookback } = table;
  const { result, turn } = view.game;
  const side = session.side.value;
  const live = lookback.isLive.value;
  const moves = lookback.moves.value;
  const shown = moves[lookback.count.value - 1];
  const onLine = shown ? t().status.lookingBack(numberOf(shown), numberOf(moves.at(-1))) : t().position.start;
  const place = lookback.variation.value ? t().status.inVariation : onLine;

  function controls(): ComponentChildren {
    if (result) return <NextGame table={table} />;
    if (!live) {
      return (
        <Button class="primary" icon={ChevronLast} onPress={() => lookback.backToLive()}>
          {t().moves.backToLive}
        </Button>
      );
    }
    if (absentOpponent(view, side)?.overdue) return <Claim session={session} />;
    // A watcher with an invite keeps their way to the seat.
    const guided = side !== null || session.invited.value === null;
    if (view.hints.opening && guided) return <Opening table={table} step={view.hints.opening} />;
    return side === null ? spectatorHelp : <TurnControls table={table} />;
  }

  return (
    <div class="dock">
      <div class="dock-head">
        <div class="status" role="status" data-calls={side !== null && turn === side}>
          {result ? (
            <>
              <h2>{resultText(result, side)}</h2>
              <p class="quiet small clipped">{live ? t().result.reasons[result.reason] : place}</p>
            </>
          ) : (
            <p>{live ? liveText(table) : `${place} · ${turnText(view, side)}`}</p>
          )}
        </div>
        <WindowCountdown table={table} />
        {result && !live && (
          <Button class="plain small" icon={ChevronLast} onPress={() => lookback.backToLive()}>
            <span>{t().moves.backToEnd}</span>
          </Button>
        )}
        {result && live && (
          <>
            {!isCalledOff(result) && review}
            <Button class="plain small" icon={Share2} onPress={onShare}>
              <span>{t().links.share}</span>
            </Button>
          </>
        )}
      </div>
      {controls()}
    </div>
  );
}

function liveText({ session, view, size, aim }: Table): string {
  const selection = aim.selection.value;
  if (session.pending.value && session.link.value === "lost") return t().status.queued;
  if (selection?.type === "preview") return previewText(selection.action, size);
  return turnText(view, session.side.value);
}
