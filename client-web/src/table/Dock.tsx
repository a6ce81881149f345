import { ChevronLast, Share2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Selection } from "../board/aim";
import { CountControls } from "../go/GoControls";
import { marginText, upheavalText } from "../go/words";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Claim } from "./Claim";
import { WindowCountdown } from "./Clock";
import { numberOf } from "./history";
import { Opening } from "./Opening";
import { TurnControls } from "./TurnControls";
import type { Table } from "./table";
import { absentOpponent } from "./turnText";
import { useTrailing } from "./useTrailing";
import { isCalledOff, previewText } from "./wording";

interface DockProps {
  table: Table;
  spectatorHelp: ComponentChildren;
  review: ComponentChildren;
  onShare: (() => void) | undefined;
}

/** The line that says what to do now, and the buttons that do it. */
export function Dock({ table, spectatorHelp, review, onShare }: DockProps) {
  const { session, view, lookback, manners } = table;
  const { result, turn } = view.game;
  const { go } = view.hints;
  const selection = useTrailing(table.aim.selection);
  const side = session.side.value;
  const live = lookback.isLive.value;
  const moves = lookback.moves.value;
  const shown = moves[lookback.count.value - 1];
  const onLine = shown ? t().status.lookingBack(numberOf(shown), numberOf(moves.at(-1))) : t().position.start;
  const place = lookback.variation.value ? t().status.inVariation : onLine;
  const upheaval = shown && upheavalText(shown.event, table.size);

  function controls(): ComponentChildren {
    if (result) return manners.nextGame(table);
    if (!live) {
      return (
        <Button class="primary" icon={ChevronLast} onPress={() => lookback.backToLive()}>
          {t().moves.backToLive}
        </Button>
      );
    }
    if (absentOpponent(view, side)?.overdue) return <Claim table={table} />;
    if (go && session.may("refuse")) return <CountControls table={table} hints={go} />;
    if (side === null && session.shared) return null;
    // A watcher with an invite keeps their way to the seat.
    const guided = side !== null || session.invited.value === null;
    if (view.hints.opening && guided) return <Opening table={table} step={view.hints.opening} />;
    return side === null ? spectatorHelp : <TurnControls table={table} />;
  }

  return (
    <div class="dock">
      <div class="dock-head">
        <div
          class="status"
          role="status"
          data-calls={(side !== null && turn === side) || session.may("agree")}
        >
          {result ? (
            <>
              <h2>{manners.resultText(result)}</h2>
              <p class={!live && upheaval ? "quiet small" : "quiet small clipped"}>
                {live
                  ? ((go && marginText(go.sides, result)) ?? t().result.reasons[result.reason])
                  : (upheaval ?? place)}
              </p>
            </>
          ) : (
            <p>{live ? liveText(table, selection) : (upheaval ?? `${place} · ${manners.turnText()}`)}</p>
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
            {onShare && (
              <Button class="plain small" icon={Share2} onPress={onShare}>
                <span>{t().links.share}</span>
              </Button>
            )}
          </>
        )}
      </div>
      {controls()}
    </div>
  );
}

function liveText({ session, size, manners }: Table, selection: Selection | null): string {
  if (session.link.value === "lost" && session.pending.value) return t().status.queued;
  if (selection?.type === "preview") return previewText(selection.action, size);
  return manners.turnText();
}
