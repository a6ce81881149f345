import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Eye,
  Flag,
  Keyboard,
  Share2,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import type { Table } from "./table";

interface ToolbarProps {
  table: Table;
  onType: () => void;
  onShare: () => void;
}

/** Stepping through the moves, the count of watchers, and what is needed only now and then. */
export function Toolbar({ table: { session, view, lookback }, onType, onShare }: ToolbarProps) {
  const [resigning, setResigning] = useState<string | null>(null);
  const { moves, actions } = t();
  const atStart = lookback.count.value <= 1;
  const atEnd = lookback.isLive.value;
  const playing = session.may("resign");
  const watching = t().players.watching(view.spectators);
  return (
    <div class="toolbar">
      <Button
        class="plain"
        icon={ChevronFirst}
        label={moves.first}
        disabled={atStart}
        onPress={() => lookback.show(1)}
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
        disabled={atEnd}
        onPress={() => lookback.step(1)}
      />
      <Button
        class="plain"
        icon={ChevronLast}
        label={moves.last}
        disabled={atEnd}
        onPress={() => lookback.backToLive()}
      />
      <p class="watchers quiet small" title={view.spectators > 0 ? watching : undefined}>
        {view.spectators > 0 && (
          <>
            <Eye />
            <span aria-hidden="true">{view.spectators}</span>
            <span class="visually-hidden">{watching}</span>
          </>
        )}
      </p>
      {playing && <Button class="plain" icon={Keyboard} label={t().board.typePoint} onPress={onType} />}
      {!view.game.result && <Button class="plain" icon={Share2} label={t().links.share} onPress={onShare} />}
      {playing && (
        <Button
          class="plain"
          icon={Flag}
          label={actions.kinds.resign}
          disabled={session.pending.value !== null}
          onPress={() => setResigning(view.game.id)}
        />
      )}
      {playing && resigning === view.game.id && (
        <ConfirmDialog
          dangerous
          title={actions.resignTitle}
          text={actions.resignText}
          action={actions.kinds.resign}
          onConfirm={() => session.act({ type: "resign" })}
          onClose={() => setResigning(null)}
        />
      )}
    </div>
  );
}
