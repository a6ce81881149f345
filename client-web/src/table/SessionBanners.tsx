import { CircleAlert, ClockPlus, Drama, Info, type LucideIcon, Undo2, Wifi, WifiOff } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { sizeOf } from "../board/surface";
import { socketsBlocked } from "../connection/blocked";
import { upheavalText } from "../go/words";
import { explain, t } from "../i18n/language";
import { ReloadButton } from "../offline/ReloadButton";
import { useDropRepeat } from "../ui/standing";
import type { RoomEvent } from "../wire/generated";
import type { Happening, TableSession } from "./session";
import { playerName } from "./wording";

/** Long enough to read the longest refusal. */
const NOTICE_MS = 5_000;
const UPHEAVAL_MS = 7_000;
/** For one that another waits behind. */
const EARLIER_UPHEAVAL_MS = 4_000;
const RECONNECTED_MS = 2_500;

interface Notice {
  icon: LucideIcon;
  text: string;
  forMs: number;
}

/** The state of the connection, and passing word of refusals and of the opponent's answers. */
export function SessionBanners({ session }: { session: TableSession }) {
  const [passing, setPassing] = useState<Notice | null>(null);
  // The latest round's. They stay when the game moves on, and wait behind any other notice.
  const [upheavals, setUpheavals] = useState<readonly Notice[]>([]);
  useLayoutEffect(
    () =>
      session.watch((happening) => {
        const events = happening.type === "events" ? happening.events : [];
        const told = upheavalNotices(events, session);
        const outdates = events.some(({ type }) => ["halted", "ended", "taken_back"].includes(type));
        if (told.length > 0 || outdates) setUpheavals(told);
        setPassing(noticeOf(happening, session));
      }),
    [session],
  );
  const notice = passing ?? upheavals[0];
  const drop = () => (passing ? setPassing(null) : setUpheavals((all) => all.slice(1)));
  useLayoutEffect(() => {
    const timer = notice && setTimeout(drop, notice.forMs);
    return () => clearTimeout(timer);
  }, [notice]);
  useDropRepeat(notice?.text, drop);

  if (session.outdated.value) {
    return (
      <div class="banner">
        <p>{t().connection.outdated}</p>
        <ReloadButton />
      </div>
    );
  }
  const lost = session.link.value === "lost" && session.view.value !== null;
  const obstacle = session.obstacle.value;
  const why = t().connection[socketsBlocked.value ? "blocked" : "lost"];
  const shown = lost ? { icon: WifiOff, text: obstacle ? explain(obstacle) : why } : notice;
  return (
    shown && (
      <div class="banner">
        <shown.icon />
        {/* A new element for each notice, so that a screen reader hears one that is repeated. */}
        <p key={lost || notice}>{shown.text}</p>
      </div>
    )
  );
}

function noticeOf(happening: Happening, session: TableSession): Notice | null {
  switch (happening.type) {
    case "reconnected":
      return { icon: Wifi, text: t().connection.back, forMs: RECONNECTED_MS };
    case "refused":
      return { icon: CircleAlert, text: explain(happening.code), forMs: NOTICE_MS };
    case "lapsed":
      return session.seat.peek() === null ? null : { icon: Info, text: t().offers.lapsed, forMs: NOTICE_MS };
    case "events":
      return happening.events.map((event) => eventNotice(event, session)).find(Boolean) ?? null;
  }
}

/** One at a time, since two would cover the players. */
function upheavalNotices(events: readonly RoomEvent[], session: TableSession): Notice[] {
  const board = session.view.peek()?.game.setup.board;
  const texts = events.flatMap((event) => (board && upheavalText(event, sizeOf(board))) ?? []);
  return texts.map((text, index) => ({
    icon: Drama,
    text: texts.length > 1 ? `${text} (${index + 1}/${texts.length})` : text,
    forMs: index + 1 < texts.length ? EARLIER_UPHEAVAL_MS : UPHEAVAL_MS,
  }));
}

function eventNotice(event: RoomEvent, session: TableSession): Notice | null {
  const seat = session.seat.peek();
  switch (event.type) {
    case "declined":
    case "withdrawn": {
      const view = session.view.peek();
      if (!view || seat === null || event.by === seat) return null;
      const { nextGame } = t();
      const text =
        view.seats.length > 2
          ? nextGame.named[event.type](playerName(view, event.by, seat))
          : nextGame[event.type];
      return { icon: Info, text, forMs: NOTICE_MS };
    }
    case "taken_back":
      return { icon: Undo2, text: t().offers.takenBack, forMs: NOTICE_MS };
    case "gave_time": {
      const { gave, given, sideGiven } = t().clocks;
      const seconds = event.ms / 1000;
      const side = t().common.side(session.view.peek()?.game.seats.indexOf(event.to) ?? 0);
      const text = seat === null ? sideGiven(side, seconds) : (event.by === seat ? gave : given)(seconds);
      return { icon: ClockPlus, text, forMs: NOTICE_MS };
    }
    default:
      return null;
  }
}
