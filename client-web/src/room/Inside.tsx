import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CallParts } from "../call/useCall";
import type { Conversation } from "../chat/conversation";
import { t } from "../i18n/language";
import { TableScreen } from "../table/TableScreen";
import { Button } from "../ui/Button";
import type { View } from "../wire/generated";
import { EarlierGamesDialog } from "./EarlierGamesDialog";
import { RenameDialog } from "./RenameDialog";
import { ReviewButton } from "./reviewControls";
import { ShareDialog } from "./ShareDialog";
import { useArrivals } from "./useArrivals";
import { ListButton } from "./visibility";
import type { Visit } from "./visit";
import { Waiting } from "./Waiting";

export interface InsideProps {
  visit: Visit;
  view: View;
  conversation: Conversation;
  call: CallParts;
  /** Given for a visitor who came only to watch. */
  caption: ComponentChildren;
}

/** A room past its entrances: the wait for the other players, then the table. */
export function Inside(props: InsideProps) {
  const { visit } = props;
  const view = useArrivals(props.view);
  const [dialog, setDialog] = useState<"share" | "rename" | "earlier" | null>(null);
  const close = () => setDialog(null);
  const openers = { onShare: () => setDialog("share"), onRename: () => setDialog("rename") };
  return (
    <>
      {view.game.started ? (
        <AtTable {...props} {...openers} view={view} onEarlierGames={() => setDialog("earlier")} />
      ) : (
        <Waiting visit={visit} view={view} {...openers} />
      )}
      {dialog === "share" && <ShareDialog visit={visit} view={view} onClose={close} />}
      {dialog === "earlier" && <EarlierGamesDialog visit={visit} view={view} onClose={close} />}
      {dialog === "rename" && (
        <RenameDialog session={visit.session} rename={(name) => visit.rename(name)} onClose={close} />
      )}
    </>
  );
}

function AtTable(props: InsideProps & Record<"onShare" | "onRename" | "onEarlierGames", () => void>) {
  const { visit, view, conversation, caption, onShare, onRename, onEarlierGames } = props;
  const { session } = visit;
  const belongs = visit.belongs.value;
  // A computer reads no chat. What spectators have said is shown once the game is over.
  const isAlone = session.seat.value !== null && view.seats.filter(({ computer }) => !computer).length === 1;
  const hasChat = !isAlone || conversation.lines("spectators").length > 0;
  const help =
    visit.keys.current.value.invite && !belongs && !view.seats[session.invited.value ?? -1]?.computer ? (
      <Button onPress={() => visit.keys.update({ watching: false })}>{t().lobby.takeSeat}</Button>
    ) : (
      <p class="spectator-help quiet small">{belongs ? t().lobby.hosting : t().status.spectating}</p>
    );
  return (
    <TableScreen
      session={session}
      view={view}
      spectatorHelp={caption ?? help}
      chat={hasChat ? { conversation, onRename } : undefined}
      onEarlierGames={view.game.number > 1 ? onEarlierGames : undefined}
      review={<ReviewButton visit={visit} view={view} />}
      afterGame={belongs && <ListButton visit={visit} view={view} look="plain small" />}
      tools={props.call.button()}
      call={props.call.bar}
      onShare={onShare}
      onRename={onRename}
    />
  );
}
