import { useEffect } from "preact/hooks";
import { pointsName } from "../board/pointNames";
import { sizeOf } from "../board/surface";
import { t } from "../i18n/language";
import { announce } from "../ui/announcer";
import type { TableSession } from "./session";
import { keepSoundAwake, playSound } from "./sound";
import { eventText, pointList } from "./wording";

/** Gives each event its sound, and says it to screen readers. */
export function useCommentary(session: TableSession): void {
  useEffect(() => {
    const stopWaking = keepSoundAwake();
    const stop = session.watch((happening) => {
      const view = session.view.peek();
      if (happening.type !== "events" || !view) return;
      const size = sizeOf(view.game.setup.board);
      const sentences = happening.events.flatMap((event) => eventText(event, size) ?? []);
      const { start } = view.game.setup;
      if (start && happening.events.some(({ type }) => type === "arranged")) {
        sentences.push(`${t().position.fromPosition}.`, t().status.toMove(t().common.side(start.turn)));
      }
      const turnBegan = happening.events.some(({ type }) => type === "turn" || type === "taken_back");
      if (turnBegan && session.may("pass") && view.hints.forbidden.length > 0) {
        sentences.push(t().moves.forbiddenPoints(pointList(view.hints.forbidden, size)));
      }
      const windowMs = view.hints.time?.window_ms;
      if (windowMs && session.may("done") && happening.events.some(({ type }) => type === "placed")) {
        sentences.push(t().clocks.windowOpens(Math.ceil(windowMs / 1000)));
      }
      if ((turnBegan || sentences.length > 0) && session.may("remove")) {
        const pairs = view.hints.dead_pairs.filter((dead) => session.may("remove", dead.removable_by));
        sentences.push(t().moves.deadPairs(pairs.map(({ pair }) => pointsName(pair, size)).join(", ")));
      }
      if (sentences.length > 0) announce(sentences.join(" "));
      happening.events.forEach(playSound);
    });
    return () => {
      stop();
      stopWaking();
    };
  }, [session]);
}
