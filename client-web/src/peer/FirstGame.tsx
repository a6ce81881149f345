import { Dices, SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { playJudge } from "../core/setups";
import { t } from "../i18n/language";
import { TermsDialog } from "../setup/TermsDialog";
import { colourText, offerName } from "../table/wording";
import { Button } from "../ui/Button";
import type { Seat, View } from "../wire/generated";
import type { Meeting } from "./meeting";

/** Either player can change the first game, and either can start it. */
export function FirstGame({ meeting, view }: { meeting: Meeting; view: View }) {
  const { room, seat } = meeting;
  const { setup } = view.game;
  const disabled = meeting.link.path.value === null || room.standing.value.starting;
  const start = (black: Seat | null) => () => {
    meeting.askedToStart = true;
    room.act({ start: { black } });
  };
  const colour = (black: Seat) => colourText({ setup, seats: [black, 1 - black] }, seat);
  return (
    <div class="peer-start">
      <Button class="primary choice" disabled={disabled} onPress={start(seat)}>
        {offerName("new_game")} <small>{colour(seat)}</small>
      </Button>
      <Button class="choice" disabled={disabled} onPress={start(1 - seat)}>
        {offerName("swap")} <small>{colour(1 - seat)}</small>
      </Button>
      <Button icon={Dices} disabled={disabled} onPress={start(null)}>
        {t().peer.drawLots}
      </Button>
      <ChangeGame meeting={meeting} view={view} />
    </div>
  );
}

export function ChangeGame({ meeting, view, look }: { meeting: Meeting; view: View; look?: string }) {
  const [changing, setChanging] = useState(false);
  const text = t().peer;
  return (
    <>
      <Button class={look} icon={SlidersHorizontal} onPress={() => setChanging(true)}>
        {t().setup.options}
      </Button>
      {changing && (
        <TermsDialog
          title={text.change}
          submitLabel={t().common.save}
          game={view.game.setup}
          clock={view.game.clock}
          judge={playJudge}
          onSubmit={(game, clock) => {
            meeting.room.act({ propose: { game, clock } });
            setChanging(false);
          }}
          onClose={() => setChanging(false)}
        />
      )}
    </>
  );
}
