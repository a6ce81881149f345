import { navigate, route } from "../shell/router";
import * as api from "../wire/api";
import { problemOf } from "../wire/http";
import type { Visit } from "./visit";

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
  if (visit.session.view.peek()?.game.id !== game || route.peek() !== from) return;
  visit.keys.update({ answeredReview: game });
  navigate(`g/${study}`);
}
