import type { IceServers } from "../wire/generated";
import { problemOf, request } from "../wire/http";

/** Far less than credentials for TURN last. */
const FRESH_MS = 60_000;
/** A server that hangs must not hold up peers who can do without it. */
const PATIENCE_MS = 2_000;

export type IceSource = () => Promise<RTCIceServer[]>;

/** The site's STUN and TURN for the token of a pairing, or of a seat in `room`. Without an answer, the last one serves. */
export function iceSource(token: () => string | undefined, room?: string): IceSource {
  let known: RTCIceServer[] = [];
  let asked = 0;
  let answer: Promise<void> = Promise.resolve();
  async function ask(): Promise<void> {
    try {
      const path = room === undefined ? "ice" : `ice?room=${room}`;
      known = (await request<IceServers>("GET", path, { bearer: token() })).iceServers;
    } catch (error) {
      problemOf(error);
      asked = 0;
    }
  }
  return async () => {
    if (Math.abs(Date.now() - asked) > FRESH_MS) {
      asked = Date.now();
      answer = ask();
    }
    await Promise.race([answer, new Promise((late) => setTimeout(late, PATIENCE_MS))]);
    return known;
  };
}
