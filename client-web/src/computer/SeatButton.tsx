import { Bot } from "lucide-preact";
import { explain, loadLazyStrings, t } from "../i18n/language";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import { useOnDemand } from "../ui/useOnDemand";
import type { SeatProps } from "./SeatDialog";

/** For the creator of a room that waits. A `brief` one stands beside the name of its side. */
export function SeatButton({ brief, ...props }: SeatProps & { brief?: boolean }) {
  const dialog = useOnDemand(async () => (await Promise.all([import("./SeatDialog"), loadLazyStrings()]))[0]);
  const { computer, common } = t();
  const label = computer.seatAs(common.side(props.view.game.seats.indexOf(props.seat)));
  return (
    <>
      <Button
        class={brief ? "plain" : "plain small"}
        icon={Bot}
        busy={dialog.loading}
        onPress={dialog.open}
        {...(brief ? { label } : { children: computer.instead })}
      />
      {dialog.failed && <ErrorNote>{explain("unreachable")}</ErrorNote>}
      {dialog.code && <dialog.code.SeatDialog {...props} onClose={dialog.close} />}
    </>
  );
}
