import { Ban, ClockPlus, Flag, Handshake, type LucideIcon, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { ConfirmDialog } from "../ui/Dialog";
import { GIFT_MS } from "../wire/generated";
import { PeaceDialog, peaceIn } from "./PeaceDialog";
import type { Table } from "./table";
import { playersLeft } from "./turnText";
import { useIdle } from "./useTrailing";

/** What a player can do in a game apart from moving. */
export function Courtesies({ table: { session, view } }: { table: Table }) {
  const [asking, setAsking] = useState<"resign" | "abort" | "draw" | null>(null);
  const { actions, offers, clocks } = t();
  const idle = useIdle(session);
  const mayOffer = idle && view.offer === null;
  const mayAbort = session.mayExtend("abort");
  const peace = peaceIn(view);
  const close = () => setAsking(null);
  return (
    <>
      <Tool
        icon={Undo2}
        word={offers.takeback}
        disabled={!mayOffer || !session.mayExtend("offer_takeback")}
        onPress={() => session.act({ type: "offer", kind: "takeback" })}
      />
      {mayAbort ? (
        <Tool icon={Ban} word={offers.abort} disabled={!idle} onPress={() => setAsking("abort")} />
      ) : (
        <Tool
          icon={Handshake}
          word={peace.name}
          disabled={!mayOffer || !session.mayExtend(`offer_${peace.kind}`)}
          onPress={() => setAsking("draw")}
        />
      )}
      {session.mayExtend("give_time") && (
        <Tool
          icon={ClockPlus}
          word={clocks.give(GIFT_MS / 1000)}
          disabled={!idle || session.link.value !== "live"}
          onPress={() => session.act({ type: "give_time" })}
        />
      )}
      <Tool icon={Flag} word={actions.kinds.resign} disabled={!idle} onPress={() => setAsking("resign")} />
      {asking === "resign" && (
        <ConfirmDialog
          dangerous
          title={actions.resignTitle}
          text={playersLeft(view) > 2 ? t().go.resignText : actions.resignText}
          action={actions.kinds.resign}
          onConfirm={() => session.act({ type: "resign" })}
          onClose={close}
        />
      )}
      {asking === "abort" && (
        <ConfirmDialog
          title={offers.abortTitle}
          text={offers.abortText}
          action={offers.abort}
          onConfirm={() => session.act({ type: "abort" })}
          onClose={close}
        />
      )}
      {asking === "draw" && <PeaceDialog session={session} peace={peace} onClose={close} />}
    </>
  );
}

interface ToolProps {
  icon: LucideIcon;
  word: string;
  disabled?: boolean;
  onPress: () => void;
}

/** A button that keeps its word as a tooltip where there is room only for its icon. */
export function Tool({ icon: Icon, word, disabled, onPress }: ToolProps) {
  return (
    <button
      type="button"
      class="button plain tool"
      title={word}
      aria-disabled={disabled || undefined}
      onClick={() => disabled || onPress()}
    >
      <Icon />
      <span>{word}</span>
    </button>
  );
}
