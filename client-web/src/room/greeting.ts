/** Where a room's socket is, and what is said first on it. The early script reads this too, so it must stay small. */

import { socketUrl } from "../shell/site";
import type { Hello } from "../wire/messages";
import type { RoomKeys } from "./keys";

export function roomSocketUrl(room: string): string {
  return socketUrl(`api/rooms/${room}/ws`);
}

export function helloWith({ token, invite }: Partial<RoomKeys>): Hello {
  return { type: "hello", token, invite };
}
