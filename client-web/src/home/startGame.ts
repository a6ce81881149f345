import { roomKeys } from "../room/keys";
import { preferences } from "../settings/preferences";
import { navigate } from "../shell/router";
import { createRoom } from "../wire/api";
import { OMOK_GRID_SIZE } from "../wire/generated";

export interface GameOptions {
  size: number;
  side: 0 | 1 | "random";
  name: string;
}

export function defaultOptions(): GameOptions {
  return { size: OMOK_GRID_SIZE, side: 0, name: preferences.current.peek().name };
}

/** Makes a room and goes to it. */
export async function startGame({ size, side, name }: GameOptions): Promise<void> {
  const chosenSide = side === "random" ? Math.floor(Math.random() * 2) : side;
  const { room, token, invite } = await createRoom({ size, side: chosenSide, name });
  roomKeys(room).update({ token, invite });
  preferences.update({ name });
  navigate(`r/${room}`);
}
