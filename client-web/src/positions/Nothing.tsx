import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import type { GridSetup } from "../wire/generated";
import { problemOf } from "../wire/http";
import { otherBoard, questionOf } from "./api";
import type { Explorer } from "./explorer";

interface NothingProps {
  explorer: Explorer;
  /** Whether it was the present search that found nothing, and not the one before. */
  current: boolean;
}

/** In place of the findings. No list offers a board with walls, so it leads to one where the games of this size are. */
export function Nothing({ explorer, current }: NothingProps) {
  const words = t().positions;
  const search = explorer.search.value;
  const empty = search.line.length === 0;
  const question = questionOf(search);
  const [found, setFound] = useState<GridSetup>();
  useEffect(() => {
    let isWanted = true;
    if (empty && current) otherBoard(search).then((grid) => isWanted && setFound(grid), problemOf);
    return () => {
      isWanted = false;
      setFound(undefined);
    };
  }, [question, empty, current]);

  function searchThere(grid: GridSetup): void {
    explorer.changeBoard(grid);
    // The button is about to go.
    document.querySelector<HTMLElement>(".position-search [role=application]")?.focus();
  }

  const hint = found ? words.otherBoards(`${found.size}×${found.size}`) : words.noneOnBoardHint;
  return (
    <div class="no-findings card stack tight">
      <strong>{empty ? words.noneOnBoard : words.none}</strong>
      <p class="quiet small">{empty ? hint : words.noneHint}</p>
      {found && <Button onPress={() => searchThere(found)}>{words.toOtherBoard}</Button>}
    </div>
  );
}
