/** Pairings that are not open, and the way of their games to the saved ones. */

import type { RawPeer, RawPeers } from "../core/peer";
import { library, newGame } from "../saved/library";
import type { PeerStanding, View } from "../wire/generated";
import { erase, knownPairings, pairingMemory } from "./memory";

/** Pairings that are kept. The game of an older one goes to the saved games. */
const MOST_KEPT = 20;

export function savedId(game: string): string {
  return `peer-${game}`;
}

/** Saves a room's latest game, once, if anyone has moved in it. */
export async function file(id: string, raw: RawPeer): Promise<void> {
  const { played }: PeerStanding = JSON.parse(raw.standing(0));
  const memory = pairingMemory(id);
  const record = played !== null && played !== memory.current.peek().filed ? raw.record() : undefined;
  if (played === null || record === undefined) return;
  const game = { ...newGame(record, { shown: JSON.parse(record).info.played_to }), id: savedId(played) };
  await library.update(game.id, (found) => found ?? game);
  if (memory.current.peek().token) memory.update({ filed: played });
}

/** Ends this browser's part in a pairing, and keeps its last game. */
export async function forget(core: RawPeers, id: string): Promise<void> {
  await withStored(core, id, (raw) => file(id, raw));
  erase(id);
}

export function forgetOldest(core: RawPeers, open: string): void {
  const others = knownPairings().filter(({ id }) => id !== open);
  for (const { id } of others.slice(MOST_KEPT - 1)) void forget(core, id);
}

/** How a stored pairing stands, for a list. */
export function glance(
  core: RawPeers,
  id: string,
): { view: View; seat: number; stopped: boolean } | undefined {
  return withStored(core, id, (raw) => {
    const { view, seat } = JSON.parse(raw.welcome(0) ?? "{}");
    return view && { view, seat, stopped: JSON.parse(raw.standing(0)).breach !== null };
  });
}

function withStored<Result>(core: RawPeers, id: string, use: (raw: RawPeer) => Result): Result | undefined {
  const { room } = pairingMemory(id).current.peek();
  const raw = room === undefined ? undefined : core.Peer.restore(room);
  try {
    return raw && use(raw);
  } finally {
    raw?.free();
  }
}
