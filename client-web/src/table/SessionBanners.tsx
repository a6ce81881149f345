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
  /** Whether it stays when the game moves on. */
  outlastsMoves?: boolean;
  /** Shown when its time is up. */
  next?: Notice | null;
}

/** The state of the connection, and passing word of refusals and of the opponent's answers. */
export function SessionBanners({ session }: { session: TableSession }) {
  const [notice, setNotice] = useState<Notice | null>(null);
  useLayoutEffect(
    () =>
      session.watch((happening) => {
        const next = noticeOf(happening, session);
        const stopsPlay =
          happening.type === "events" &&
          happening.events.some(({ type }) => type === "halted" || type === "ended");
        setNotice((last) => next ?? (last?.outlastsMoves && !stopsPlay ? last : null));
      }),
    [session],
  );
  useLayoutEffect(() => {
    const timer = notice ? setTimeout(() => setNotice(notice.next ?? null), notice.forMs) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  useDropRepeat(notice?.text, () => setNotice(null));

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
      return (
        upheavalNotice(happening.events, session) ??
        happening.events.map((event) => eventNotice(event, session)).find(Boolean) ??
        null
      );
  }
}

/** One at a time, since two would cover the players. */
function upheavalNotice(events: readonly RoomEvent[], session: TableSession): Notice | null {
  const board = session.view.peek()?.game.setup.board;
  const texts = events.flatMap((event) => (board && upheavalText(event, sizeOf(board))) ?? []);
  return texts.reduceRight<Notice | null>(
    (next, text, index) => ({
      icon: Drama,
      text: texts.length > 1 ? `${text} (${index + 1}/${texts.length})` : text,
      forMs: next ? EARLIER_UPHEAVAL_MS : UPHEAVAL_MS,
      outlastsMoves: true,
      next,
    }),
    null,
  );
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
