import { roomKeys } from "../room/keys";
import { preferences } from "../settings/preferences";
import { createRoom } from "../setup/api";
import { navigate } from "../shell/router";
import { type CreateRoom, OMOK_GRID_SIZE } from "../wire/generated";

export interface GameOptions {
  size: number;
  side: 0 | 1 | "random";
  name: string;
}

export function defaultOptions(): GameOptions {
  return { size: OMOK_GRID_SIZE, side: 0, name: preferences.current.peek().name };
}

/** Starts plain Omok with no clock. */
export function startGame({ size, side, name }: GameOptions): Promise<void> {
  const board = { kind: "grid" as const, size, walls: [], portals: [], torus: false };
  return openRoom({ game: { rules: "omok", board }, side, name });
}

/** Makes a room and goes to it. */
export async function openRoom(wanted: CreateRoom & { name: string }): Promise<void> {
  const { room, token, invite, invites } = await createRoom(wanted);
  roomKeys(room).update(invites.filter(Boolean).length > 1 ? { token, invites } : { token, invite });
  preferences.update({ name: wanted.name });
  navigate(`r/${room}`);
}
