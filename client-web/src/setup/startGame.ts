import { roomKeys } from "../room/keys";
import { preferences } from "../settings/preferences";
import { roomPath } from "../shell/paths";
import { navigate } from "../shell/router";
import { type ClockSetup, type CreateRoom, OMOK_GRID_SIZE } from "../wire/generated";
import { createRoom, type Fresh } from "./api";

export interface GameOptions {
  size: number;
  clock: ClockSetup;
  side: 0 | 1 | "random";
  name: string;
}

export function defaultOptions(): GameOptions {
  return { size: OMOK_GRID_SIZE, clock: { kind: "none" }, side: 0, name: preferences.current.peek().name };
}

/** Plain Omok. */
export function plainRoom({ size, clock, side, name }: GameOptions): CreateRoom & { name: string } {
  const board = { kind: "grid" as const, size, walls: [], portals: [], torus: false };
  return { game: { rules: "omok", board }, clock, side, name };
}

/** Makes a room and goes to it. */
export async function openRoom(wanted: CreateRoom & { name: string }, fresh?: Fresh): Promise<void> {
  const { room, token, invite, invites } = await createRoom(wanted, fresh);
  const toSend = invites.filter(Boolean).length > 1 ? { invites } : { invite };
  roomKeys(room).update({ token, ...(!wanted.computer && toSend) });
  preferences.update({ name: wanted.name });
  navigate(roomPath(room));
}
