import { useState } from "preact/hooks";
import { explain, t } from "../i18n/language";
import type { Visit } from "../room/visit";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Note";
import type { Seat, SeatComputer, View } from "../wire/generated";
import { request } from "../wire/http";
import { useRequest } from "../wire/useRequest";
import { admission, type Hindrance, hindranceOf } from "./admission";
import { ComputerFields } from "./ComputerFields";
import { Fallback } from "./Fallback";
import { lastComputer } from "./lastComputer";
import { pathOnDevice } from "./localGame";

export interface SeatProps {
  visit: Visit;
  view: View;
  seat: Seat;
}

/** Gives a free seat of a room to a computer. */
export function SeatDialog({ visit, view, seat, onClose }: SeatProps & { onClose: () => void }) {
  const { busy, problem, run } = useRequest();
  const [hindrance, setHindrance] = useState<Hindrance>();
  const computer = lastComputer.current.value;
  const { setup, clock, seats } = view.game;

  if (hindrance) {
    const side = visit.session.side.value ?? undefined;
    const name = view.seats[visit.session.seat.value ?? -1]?.name ?? undefined;
    const path = pathOnDevice({ game: setup, clock, side, name }, computer);
    return <Fallback hindrance={hindrance} path={path} onClose={onClose} />;
  }

  async function send(): Promise<void> {
    try {
      const body: SeatComputer = { computer, ...(await admission()) };
      const bearer = visit.keys.current.peek().token;
      await request("PUT", `rooms/${visit.room}/computers/${seat}`, { body, bearer });
      onClose();
    } catch (error) {
      setHindrance(hindranceOf(error));
    }
  }

  return (
    <Dialog title={t().computer.seatAs(t().common.side(seats.indexOf(seat)))} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void run(send);
        }}
      >
        <ComputerFields value={computer} onChange={lastComputer.update} />
        <p class="quiet small">{t().computerAccess.keepsSeat}</p>
        {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
        <Button class="primary" busy={busy}>
          {t().computer.seat}
        </Button>
      </form>
    </Dialog>
  );
}
