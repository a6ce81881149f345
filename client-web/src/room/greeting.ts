/** Where a room's socket is, and what is said first on it. The early script reads this too, so it imports no code. */

import type { Hello } from "../wire/messages";
import type { RoomKeys } from "./keys";

export function roomSocketUrl(room: string): string {
  return new URL(`api/rooms/${room}/ws`, document.baseURI).href.replace(/^http/, "ws");
}

export function helloWith({ token, invite }: Partial<RoomKeys>): Hello {
  return { type: "hello", token, invite };
}
