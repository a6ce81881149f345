import { useLayoutEffect, useState } from "preact/hooks";

const fetched = new WeakMap<object, unknown>();

/** Code that a part of a page needs as soon as it is shown. `load` is the same function each time, or null while it is not needed. */
export function useFetched<Code extends object>(
  load: (() => Promise<Code>) | null,
): Code | "loading" | "failed" {
  const [outcome, setOutcome] = useState<"loading" | "done" | "failed">("loading");
  useLayoutEffect(() => {
    load?.().then(
      (code) => {
        fetched.set(load, code);
        setOutcome("done");
      },
      () => setOutcome("failed"),
    );
  }, [load]);
  return (load && (fetched.get(load) as Code | undefined)) ?? (outcome === "failed" ? "failed" : "loading");
}
