import { useLayoutEffect, useState } from "preact/hooks";
import { resumeOf } from "../local/address";
import { library } from "../saved/library";

/** Whether a saved game is one that people at this device have yet to finish. Undefined until that is known. */
export function useInPlay(id: string): boolean | undefined {
  const [known, setKnown] = useState<{ id: string; inPlay: boolean }>();
  useLayoutEffect(() => {
    let current = true;
    const read = async () => {
      const game = await library.get(id);
      const resume = game && resumeOf(game);
      if (current) setKnown({ id, inPlay: resume?.over === false && !resume.solo });
    };
    void read();
    const stop = library.watch((ids, by) => by === "elsewhere" && ids.includes(id) && void read());
    return () => {
      current = false;
      stop();
    };
  }, [id]);
  return known?.id === id ? known.inPlay : undefined;
}
