import { Plus, Search } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { StorageNotice } from "../saved/StorageNotice";
import { navigate } from "../shell/router";
import { boardPath } from "../studio/address";
import { SessionBanners } from "../table/SessionBanners";
import { TableScreen } from "../table/TableScreen";
import type { Manners } from "../table/table";
import { useCommentary } from "../table/useCommentary";
import { Button } from "../ui/Button";
import type { Seat } from "../wire/generated";
import { Agreements } from "./Agreements";
import type { Match } from "./match";
import { NamesDialog } from "./names";
import { PlayAgain } from "./PlayAgain";
import { resultText, turnText } from "./words";

/** The table, for players who sit at it together. */
export function SharedTable({ match }: { match: Match }) {
  const { session, room, keeper } = match;
  const [renaming, setRenaming] = useState<Seat | null>(null);
  useCommentary(session);
  const view = session.view.value;
  if (!view) return null;

  const text = t().local;
  const paused = match.paused.value;
  const manners: Manners = {
    turnText: () => (paused ? text.paused : turnText(view)),
    resultText: (result) => resultText(view, result),
    courtesies: (table) => <Agreements table={table} paused={paused} onPause={() => room.run(paused)} />,
    nextGame: (table) => <PlayAgain table={table} />,
  };
  return (
    <>
      <div class="banners" aria-live="polite">
        <SessionBanners session={session} />
        <StorageNotice />
      </div>
      <TableScreen
        session={session}
        view={view}
        manners={manners}
        review={
          <Button class="plain small" icon={Search} onPress={() => navigate(boardPath(keeper.id.peek()))}>
            <span>{text.review}</span>
          </Button>
        }
        tools={<Button class="plain" icon={Plus} label={text.another} onPress={() => navigate("local")} />}
        onRename={setRenaming}
      />
      {renaming !== null && (
        <NamesDialog room={room} view={view} focused={renaming} onClose={() => setRenaming(null)} />
      )}
    </>
  );
}
