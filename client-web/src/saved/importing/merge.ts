/** What a file's games do to those that are saved. */

import type { ReadGame } from "../../core/files";
import { newId, type SavedGame } from "../game";

export type Arrival = Pick<ReadGame, "label" | "record" | "summary">;

export interface Merged {
  /** To be stored. */
  games: SavedGame[];
  added: number;
  known: number;
  replaced: number;
  /** Of the games that were replaced, those that stay beside their later versions. */
  kept: number;
  /** The saved games that are replaced and do not stay. */
  dropped: SavedGame[];
}

/**
 * A game replaces the one with its id only if it was changed later. If that one has what the newcomer's
 * format may have dropped on the way, such as comments, it stays under a new id.
 */
export function merge(saved: readonly SavedGame[], arrivals: readonly Arrival[], now: number): Merged {
  const before = new Map(saved.map((game) => [game.id, game]));
  const stored = new Map<string, SavedGame>();
  const dropped: SavedGame[] = [];
  const counts = { added: 0, known: 0, replaced: 0, kept: 0 };
  for (const [index, { label, record, summary }] of arrivals.entries()) {
    const earlier = stored.get(label.id) ?? before.get(label.id);
    if (earlier && (label.updatedAt ?? 0) <= earlier.updatedAt) {
      counts.known++;
      continue;
    }
    counts[earlier ? "replaced" : "added"]++;
    if (earlier && summary.plain && !earlier.summary?.plain) {
      const id = newId();
      stored.set(id, { ...earlier, id });
      counts.kept++;
    } else if (earlier && !stored.has(label.id) && earlier.record !== record) {
      dropped.push(earlier);
    }
    // Games with no time are listed in the order of their file.
    const updatedAt = label.updatedAt ?? label.createdAt ?? now - index;
    stored.set(label.id, { ...label, createdAt: label.createdAt ?? updatedAt, updatedAt, record, summary });
  }
  return { games: [...stored.values()], dropped, ...counts };
}
