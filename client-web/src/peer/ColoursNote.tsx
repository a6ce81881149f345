import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Dismissible } from "../ui/Dismissible";
import type { View } from "../wire/generated";
import type { Meeting } from "./meeting";

/** Either player can start the first game, so one whose wish was overtaken by a choice of colours is told. */
export function ColoursNote({ meeting, view }: { meeting: Meeting; view: View }) {
  const [noted, setNoted] = useState(false);
  const { chooser } = meeting.room.standing.value;
  const { number, turn, stones } = view.game;
  const hasMoved = (stones[meeting.session.side.value ?? 0]?.length ?? 0) > 0;
  if (
    noted ||
    !meeting.askedToStart ||
    chooser === null ||
    chooser === meeting.seat ||
    number > 1 ||
    turn === null ||
    hasMoved
  )
    return null;
  return <Dismissible text={t().peer.coloursChosen} onDismiss={() => setNoted(true)} />;
}
