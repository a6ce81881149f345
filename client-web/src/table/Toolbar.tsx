import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Eye, Keyboard, Share2 } from "lucide-preact";
import { type ComponentChildren, Fragment } from "preact";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { RecordButton } from "./Record";
import type { Table } from "./table";

interface ToolbarProps {
  table: Table;
  onType: () => void;
  onShare: (() => void) | undefined;
  tools: ComponentChildren;
  afterGame: ComponentChildren;
  sign: ComponentChildren;
}

/** Stepping through the moves, the count of watchers, and what is needed only now and then. */
export function Toolbar({ table, onType, onShare, tools, afterGame, sign }: ToolbarProps) {
  const { session, view, lookback } = table;
  const { moves } = t();
  const atStart = lookback.count.value <= lookback.leastCount.value;
  const atEnd = lookback.isLive.value;
  const playing = session.may("resign");
  const watching = t().players.watching(view.spectators);
  return (
    <div class="toolbar">
      <Button
        class="plain leap"
        icon={ChevronFirst}
        label={moves.first}
        disabled={atStart}
        onPress={() => lookback.showFirst()}
      />
      <Button
        class="plain"
        icon={ChevronLeft}
        label={moves.previous}
        disabled={atStart}
        onPress={() => lookback.step(-1)}
      />
      <Button
        class="plain"
        icon={ChevronRight}
        label={moves.next}
        disabled={lookback.count.value === lookback.moves.value.length}
        onPress={() => lookback.step(1)}
      />
      <Button
        class="plain leap"
        icon={ChevronLast}
        label={moves.last}
        disabled={atEnd}
        onPress={() => lookback.backToLive()}
      />
      <RecordButton table={table} />
      <div class="watchers quiet small" title={view.spectators > 0 ? watching : undefined}>
        {sign}
        {view.spectators > 0 && (
          <>
            <Eye />
            <span aria-hidden="true">{view.spectators}</span>
            <span class="visually-hidden">{watching}</span>
          </>
        )}
      </div>
      {playing && <Button class="plain" icon={Keyboard} label={t().board.typePoint} onPress={onType} />}
      {!view.game.result && onShare && (
        <Button class="plain" icon={Share2} label={t().links.share} onPress={onShare} />
      )}
      {tools}
      <div class="toolbar-more">
        {playing && <Fragment key={view.game.id}>{table.manners.courtesies(table)}</Fragment>}
        {view.game.result && afterGame}
      </div>
    </div>
  );
}
