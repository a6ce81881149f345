import { stored } from "../storage/stored";
import type { MyRoom } from "../wire/generated";

/** For each hidden room, the time of its last activity when it was hidden. */
const hidden = stored("hidden-rooms", (fields) => fields);

/** A hidden game comes back when something happens in it, since it may then be this player's turn. */
export function isHidden({ room, updated_at }: MyRoom): boolean {
  const hiddenAt = hidden.current.value[room];
  return typeof hiddenAt === "number" && updated_at <= hiddenAt;
}

export function hide({ room, updated_at }: MyRoom): void {
  hidden.update({ [room]: updated_at });
}

export function unhide(games: readonly MyRoom[]): void {
  hidden.update(Object.fromEntries(games.map(({ room }) => [room, undefined])));
}
