/** Going from a room to the review of its game, and finding the way back. */

import { computed } from "@preact/signals";
import { navigate, route } from "../shell/router";
import { asText, stored } from "../storage/stored";
import * as api from "../wire/api";
import { problemOf } from "../wire/http";
import type { Visit } from "./visit";

/** The review that this browser last went to from a room, and the last game whose invitation it answered. */
export const lastReview = stored("review", (fields) => ({
  study: asText(fields.study),
  room: asText(fields.room),
  answered: asText(fields.answered),
}));

/** The room that was left for the review that is on the screen. */
export const roomBehind = computed(() => {
  const shown = route.value;
  const { study, room } = lastReview.current.value;
  return shown.page === "game" && shown.game === study ? room : undefined;
});

/** Goes to the study that everyone shares. A player calls the rest of the room to it. */
export async function openReview(visit: Visit, game: string): Promise<void> {
  const { token, invite } = visit.keys.current.peek();
  const from = route.peek();
  const { study } = await api.reviewOf(game, token ?? invite);
  if (token && visit.session.seat.peek() !== null) {
    await api.callToReview(visit.room, token, game).catch((error: unknown) => {
      if (problemOf(error) !== "stale") throw error;
    });
  }
  // A slow answer must not take anyone from a game that has begun meanwhile, or from another page.
  if (visit.session.view.peek()?.game.id !== game || route.peek() !== from) return;
  lastReview.update({ study, room: visit.room, answered: game });
  navigate(`g/${study}`);
}
