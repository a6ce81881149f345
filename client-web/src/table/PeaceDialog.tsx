import { t } from "../i18n/language";
import { ConfirmDialog } from "../ui/Dialog";
import type { View } from "../wire/generated";
import type { TableSession } from "./session";

/** A way to end a game by agreement, and the words that ask about it. */
interface Peace {
  kind: "draw" | "truce";
  name: string;
  title: string;
  text: string;
  offer: string;
}

/** A draw, or in Go a truce. `instead` has the words of a page on which nobody need be asked. */
export function peaceIn(view: View, instead?: Record<Peace["kind"], Partial<Peace>>): Peace {
  if (view.hints.go) return { kind: "truce", ...t().go.truce, ...instead?.truce };
  const { draw, drawTitle, drawText, offerDraw } = t().offers;
  return { kind: "draw", name: draw, title: drawTitle, text: drawText, offer: offerDraw, ...instead?.draw };
}

export function PeaceDialog({
  session,
  peace,
  onClose,
}: {
  session: TableSession;
  peace: Peace;
  onClose: () => void;
}) {
  return (
    <ConfirmDialog
      title={peace.title}
      text={peace.text}
      action={peace.offer}
      onConfirm={() => session.act({ type: "offer", kind: peace.kind })}
      onClose={onClose}
    />
  );
}
