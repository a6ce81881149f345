import { navigateToReview } from "../advice/arrival";
import { gamePath } from "../shell/paths";
import { navigate, route } from "../shell/router";
import * as api from "../wire/api";
import type { View } from "../wire/generated";
import { problemOf } from "../wire/http";
import type { Visit } from "./visit";

/** Whether there is no second person to review a game with. */
export function isSolo({ seats }: View): boolean {
  return seats.filter(({ computer }) => !computer).length < 2;
}

/** Goes to the study of a game that its room shares. A player calls the rest of the room to it. */
export async function openReview(visit: Visit, game: string): Promise<void> {
  const { token } = visit.keys.current.peek();
  const from = route.peek();
  const { study } = await api.reviewOf(game, token);
  if (token && visit.session.seat.peek() !== null) {
    await api.callToReview(visit.room, token, game).catch((error: unknown) => {
      if (problemOf(error) !== "stale") throw error;
    });
  }
  // A slow answer must not take anyone from a game that has begun meanwhile, or from another page.
  const view = visit.session.view.peek();
  if (view?.game.id !== game || route.peek() !== from) return;
  visit.keys.update({ answeredReview: game });
  (isSolo(view) ? navigateToReview : navigate)(gamePath(study));
}
