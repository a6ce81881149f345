import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

/** Gives the element that was made for a key at the last render if its signature is the same, and else makes one. */
export type Keep = (key: number, signature: string | number, make: () => VNode) => VNode;

/**
 * For a list of hundreds in which a step changes one or two: Preact skips an element that it has drawn already.
 * All are made afresh when one of `inputs` changes.
 */
export function useKept(inputs: readonly unknown[]): Keep {
  const memory = useMemo(() => ({ kept: new Map<number, [string | number, VNode]>() }), inputs);
  const before = memory.kept;
  memory.kept = new Map();
  return (key, signature, make) => {
    const known = before.get(key);
    const entry: [string | number, VNode] = known?.[0] === signature ? known : [signature, make()];
    memory.kept.set(key, entry);
    return entry[1];
  };
}
