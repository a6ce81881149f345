/** This browser's signing key, which is made when it is first needed and never leaves. */

import { askToPersist, database } from "../storage/database";
import { makeKey, type OwnKey } from "./seal";

/** Browsers sign only for https and localhost, and a key that cannot be kept would be nobody's. */
export type NoKey = "insecure" | "unstored";

/** Makes none. */
export async function storedKey(): Promise<OwnKey | undefined> {
  try {
    return await (await database()).get("keys", "own");
  } catch {
    return undefined;
  }
}

export async function ownKey(): Promise<OwnKey | NoKey> {
  if (!isSecureContext) return "insecure";
  const known = await storedKey();
  if (known) return known;
  try {
    const fresh = await makeKey();
    await (await database()).add("keys", fresh, "own");
    askToPersist();
    return fresh;
  } catch {
    // Another tab may have been first, and one browser has one key.
    return (await storedKey()) ?? "unstored";
  }
}
