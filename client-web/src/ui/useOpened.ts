import { useLayoutEffect, useState } from "preact/hooks";

/** Something that takes a while to open, or why it could not be. It is closed when the component or its `inputs` go. */
export function useOpened<Thing extends { close(): void }>(
  open: () => Promise<Thing> | undefined,
  inputs: readonly unknown[],
): Thing | Error | null {
  const [opened, setOpened] = useState<Thing | Error | null>(null);
  useLayoutEffect(() => {
    const opening = open();
    opening?.then(setOpened, setOpened);
    return () =>
      void opening?.then(
        (thing) => thing.close(),
        () => undefined,
      );
  }, inputs);
  return opened;
}
