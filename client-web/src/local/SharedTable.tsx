import { Plus, Search } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigateToReview } from "../advice/arrival";
import { reasonText } from "../engine/words";
import { t } from "../i18n/language";
import { StorageNotice } from "../saved/StorageNotice";
import { boardPath } from "../shell/paths";
import { navigate } from "../shell/router";
import { SessionBanners } from "../table/SessionBanners";
import { TableScreen } from "../table/TableScreen";
import type { Manners } from "../table/table";
import { turnText as turnTextFor } from "../table/turnText";
import { useCommentary } from "../table/useCommentary";
import { Button } from "../ui/Button";
import type { Seat } from "../wire/generated";
import { Agreements } from "./Agreements";
import type { Match } from "./match";
import { NamesDialog } from "./names";
import type { Opponent } from "./opponent";
import { PlayAgain } from "./PlayAgain";
import { resultText, turnText } from "./words";

/** The table, for players who sit at it together, or for one against the computer. */
export function SharedTable({ match }: { match: Match }) {
  const { session, room, keeper, opponent } = match;
  const [renaming, setRenaming] = useState<Seat | null>(null);
  useCommentary(session);
  const view = session.view.value;
  if (!view) return null;

  const text = t().local;
  const paused = match.paused.value;
  const review = () => (opponent ? navigateToReview : navigate)(boardPath(keeper.id.peek()));
  const manners: Partial<Manners> = {
    turnText: () =>
      paused ? text.paused : opponent ? turnTextFor(view, session.side.value) : turnText(view),
    ...(!opponent && { resultText: (result) => resultText(view, result) }),
    courtesies: (table) => <Agreements table={table} paused={paused} onPause={() => room.run(paused)} />,
    nextGame: (table) => <PlayAgain table={table} />,
  };
  return (
    <>
      <div class="banners" aria-live="polite">
        <SessionBanners session={session} />
        <StorageNotice />
        {opponent && <Trouble opponent={opponent} />}
      </div>
      <TableScreen
        session={session}
        view={view}
        manners={manners}
        review={
          <Button class="plain small" icon={Search} onPress={review}>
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

function Trouble({ opponent }: { opponent: Opponent }) {
  const problem = opponent.problem.value;
  const { restarted } = opponent.crew;
  const dismiss = () => {
    restarted.value = false;
  };
  if (!problem && !restarted.value) return null;
  return (
    <div class="banner">
      <p>{problem ? reasonText(problem) : t().engine.restarted}</p>
      <Button onPress={problem ? () => opponent.retry() : dismiss}>
        {problem ? t().common.retry : t().common.close}
      </Button>
    </div>
  );
}
