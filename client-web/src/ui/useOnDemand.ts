import { useState } from "preact/hooks";

/** For a dialog whose code is fetched when it is opened. `code` is that code while the dialog is open. */
export function useOnDemand<Code extends object>(load: () => Promise<Code>) {
  const [state, setState] = useState<{ code: Code } | "closed" | "loading" | "failed">("closed");
  return {
    code: typeof state === "object" ? state.code : undefined,
    loading: state === "loading",
    failed: state === "failed",
    open(): void {
      setState("loading");
      load().then(
        (code) => setState({ code }),
        () => setState("failed"),
      );
    },
    close: () => setState("closed"),
  };
}
