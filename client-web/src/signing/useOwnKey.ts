import { useEffect, useState } from "preact/hooks";
import { type NoKey, ownKey } from "./ownKey";
import type { OwnKey } from "./seal";

/** Makes the key if there is none yet. Undefined until it is known. */
export function useOwnKey(): OwnKey | NoKey | undefined {
  const [key, setKey] = useState<OwnKey | NoKey>();
  useEffect(() => void ownKey().then(setKey), []);
  return key;
}
