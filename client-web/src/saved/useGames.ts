import { useEffect, useState } from "preact/hooks";
import { type GameEntry, library } from "./library";
import { listSummarised } from "./summaries";

/** Every saved game, kept up with changes from any tab. Undefined until they have been read. */
export function useGames(): GameEntry[] | undefined {
  const [games, setGames] = useState<GameEntry[]>();
  useEffect(() => {
    let [reading, stale] = [false, false];
    const read = async () => {
      stale = true;
      if (reading) return;
      reading = true;
      while (stale) {
        stale = false;
        setGames(await listSummarised().catch(library.list));
      }
      reading = false;
    };
    void read();
    return library.watch(read);
  }, []);
  return games;
}
