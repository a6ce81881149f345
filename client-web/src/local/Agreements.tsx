import { Flag, Handshake, Pause, Play, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { t } from "../i18n/language";
import { Tool } from "../table/Courtesies";
import { PeaceDialog, peaceIn } from "../table/PeaceDialog";
import type { Table } from "../table/table";
import { Button } from "../ui/Button";
import { ConfirmDialog, Dialog } from "../ui/Dialog";
import { holderOf } from "./words";

interface AgreementsProps {
  table: Table;
  paused: boolean;
  onPause: () => void;
}

/** What players at one device settle by talking, and then do with one press. The computer takes no draw. */
export function Agreements({ table: { session, view }, paused, onPause }: AgreementsProps) {
  const [asking, setAsking] = useState<"resign" | "draw" | null>(null);
  const { local: text, actions } = t();
  const peace = peaceIn(view, {
    draw: { name: text.draw, title: text.drawTitle, text: text.drawText, offer: text.agree },
    truce: { offer: actions.kinds.agree },
  });
  const close = () => setAsking(null);
  return (
    <>
      <Tool
        icon={Undo2}
        word={text.takeback}
        disabled={!session.mayExtend("offer_takeback")}
        onPress={() => session.act({ type: "offer", kind: "takeback" })}
      />
      {(view.game.clock.kind !== "none" || paused) && (
        <Tool icon={paused ? Play : Pause} word={paused ? text.resume : text.pause} onPress={onPause} />
      )}
      {session.shared && (
        <Tool
          icon={Handshake}
          word={peace.name}
          disabled={view.game.turn === null}
          onPress={() => setAsking("draw")}
        />
      )}
      <Tool icon={Flag} word={actions.kinds.resign} onPress={() => setAsking("resign")} />
      {asking === "draw" && <PeaceDialog session={session} peace={peace} onClose={close} />}
      {asking === "resign" && !session.shared && (
        <ConfirmDialog
          dangerous
          title={actions.resignTitle}
          text={actions.resignText}
          action={actions.kinds.resign}
          onConfirm={() => session.act({ type: "resign" })}
          onClose={close}
        />
      )}
      {asking === "resign" && session.shared && (
        <Dialog title={text.whoResigns} onClose={close}>
          <div class="local-resign stack tight">
            {view.game.seats.map((seat, side) => (
              <Button
                key={seat}
                disabled={!session.may("resign", side)}
                onPress={() => {
                  close();
                  session.act({ type: "resign" }, { seat });
                }}
              >
                {!view.hints.opening && <StoneIcon side={side} />}
                <span class="clipped">{text.resigns(holderOf(view, side))}</span>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
