import { Eraser, Redo2, Trash2, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { type Rules, rulesName } from "../archive/words";
import { StoneIcon } from "../board/Stone";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Choices } from "../ui/fields";
import { Select } from "../ui/Select";
import { MAX_GRID_SIZE, MIN_GRID_SIZE } from "../wire/generated";
import { isBent, RULES } from "./address";
import type { Explorer, Tool } from "./explorer";

const SIZES = Array.from({ length: MAX_GRID_SIZE - MIN_GRID_SIZE + 1 }, (_, index) => MIN_GRID_SIZE + index);

/** What a press on the board does, and the ways back. ← and → undo and redo. */
export function Tools({ explorer }: { explorer: Explorer }) {
  const words = t().positions;
  const empty = explorer.search.value.line.length === 0;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof Element && event.target.closest("dialog, input, select, textarea")) return;
      if (event.key === "ArrowLeft") explorer.undo();
      if (event.key === "ArrowRight") explorer.redo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [explorer]);

  const option = (value: Tool, name: string, sides: number[]) => ({
    value,
    label: (
      <>
        <span class="tool-picture">
          {sides.length === 0 ? <Eraser /> : sides.map((side) => <StoneIcon key={side} side={side} />)}
        </span>
        <span class="tool-name">{name}</span>
      </>
    ),
  });
  return (
    <div class="search-tools">
      <Choices<Tool>
        label={words.tool}
        hideLabel
        options={[
          option("alternate", words.alternate, [0, 1]),
          option(0, t().common.side(0), [0]),
          option(1, t().common.side(1), [1]),
          option("erase", words.erase, []),
        ]}
        value={explorer.tool.value}
        onChange={(tool) => {
          explorer.tool.value = tool;
        }}
      />
      <Button
        class="plain"
        icon={Undo2}
        label={words.undo}
        disabled={empty}
        onPress={() => explorer.undo()}
      />
      <Button
        class="plain"
        icon={Redo2}
        label={words.redo}
        disabled={explorer.ahead.value.length === 0}
        onPress={() => explorer.redo()}
      />
      <Button
        class="plain"
        icon={Trash2}
        label={words.clear}
        disabled={empty}
        onPress={() => explorer.clear()}
      />
    </div>
  );
}

/** Which games are searched. */
export function Scope({ explorer }: { explorer: Explorer }) {
  const words = t().positions;
  const { grid, rules, mine } = explorer.search.value;
  const bent = isBent(grid);
  const square = (size: number) => `${size}×${size}`;
  return (
    <div class="search-scope">
      <Select
        label={words.source}
        options={[
          { value: "public", label: words.public },
          { value: "mine", label: words.mine },
        ]}
        value={mine ? "mine" : "public"}
        onChange={(source) => explorer.change({ mine: source === "mine" })}
      />
      <Select<Rules | "">
        label={words.game}
        options={[
          { value: "", label: words.anyGame },
          ...RULES.map((value) => ({ value, label: rulesName(value) })),
        ]}
        value={rules ?? ""}
        onChange={(rules) => explorer.change({ rules: rules || undefined })}
      />
      <Select
        label={words.board}
        options={[
          ...(bent ? [{ value: "bent", label: words.bent(square(grid.size)) }] : []),
          ...SIZES.map((size) => ({ value: String(size), label: square(size) })),
        ]}
        value={bent ? "bent" : String(grid.size)}
        onChange={(size) => size !== "bent" && explorer.resize(Number(size))}
      />
    </div>
  );
}
