/** Remembers the room that was left for a game's page, such as its review or one of its earlier games. */

import { computed } from "@preact/signals";
import { route } from "../shell/router";
import { asText, stored } from "../storage/stored";

/** Stored and not in the address, which gets shared, and would let its readers watch the room. */
const wayBack = stored("wayBack", (fields) => ({ game: asText(fields.game), room: asText(fields.room) }));

/** The room behind the page that is open. */
export const roomBehind = computed(() => {
  const shown = route.value;
  const { game, room } = wayBack.current.value;
  return shown.page === "game" && shown.game === game ? room : undefined;
});

let left = route.peek();
route.subscribe((shown) => {
  // A game that becomes a study gets a new address, and keeps its way back.
  const { game, room } = wayBack.current.peek();
  const behind = left.page === "room" ? left.room : left.page === "game" && left.game === game && room;
  if (behind && shown.page === "game" && (shown.game !== game || behind !== room)) {
    wayBack.update({ game: shown.game, room: behind });
  }
  left = shown;
});
