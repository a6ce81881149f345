import { computed, signal } from "@preact/signals";
import { isBlocked, type Point, plainGrid } from "../board/grid";
import { query, setQuery } from "../shell/router";
import type { GridSetup } from "../wire/generated";
import { problemOf } from "../wire/http";
import { readSearch, type Search, searchFields } from "./address";
import { usualSize } from "./api";
import { type Edit, erasing, moveOf, placing, recentred, stonesAfter } from "./line";

/** What a press on the board does. A number is a side, whose stones it places. */
export type Tool = "alternate" | 0 | 1 | "erase";

/** Edits the search, which lives in the page's address. */
export class Explorer {
  readonly tool = signal<Tool>("alternate");
  readonly search = computed(() => readSearch(query.value.toString()));
  readonly stones = computed(() => stonesAfter(this.search.value.line));
  readonly lastMove = computed(() => this.search.value.line.map(moveOf).findLast(Boolean));
  /** What Undo and Clear took back, the next to be redone first. */
  readonly ahead = signal<readonly Edit[]>([]);

  ownerOf(at: Point): number | null {
    const side = this.stones.value.findIndex((points) => points.includes(at));
    return side < 0 ? null : side;
  }

  /** What a press on a point would do, if anything. A chosen colour lifts its own stones. */
  editAt(at: Point, tool: Tool = this.tool.value): Edit | null {
    const owner = this.ownerOf(at);
    if (isBlocked(this.search.value.grid, at)) return null;
    if (tool === "erase" || tool === owner) return owner === null ? null : erasing([at]);
    if (tool !== "alternate") return placing(at, tool);
    return owner === null ? placing(at, this.sideToMove()) : null;
  }

  play(edit: Edit): void {
    const [redone, ...rest] = this.ahead.peek();
    this.ahead.value = JSON.stringify(redone) === JSON.stringify(edit) ? rest : [];
    this.change({ line: [...this.search.peek().line, edit] });
  }

  undo(): void {
    this.backTo(Math.max(this.search.peek().line.length - 1, 0));
  }

  redo(): void {
    const [edit] = this.ahead.peek();
    if (edit) this.play(edit);
  }

  clear(): void {
    this.backTo(0);
  }

  /** Gives a plain board of that size. The stones keep their places around the centre, if they fit. */
  resize(size: number): void {
    this.changeBoard(plainGrid(size));
  }

  changeBoard(board: GridSetup): void {
    const { grid, line } = this.search.peek();
    this.ahead.value = [];
    this.change({ grid: board, line: recentred(line, grid.size, board.size) });
  }

  /** Picks a board for an address that names none, unless the visitor acts or `isOpen` turns false first. */
  async chooseBoard(isOpen: () => boolean): Promise<void> {
    const isUntouched = () => isOpen() && query.peek().toString() === "";
    if (!isUntouched()) return;
    const size = await usualSize().catch((error) => void problemOf(error));
    if (size !== undefined && isUntouched()) this.resize(size);
  }

  change(changes: Partial<Search>): void {
    setQuery(searchFields({ ...this.search.peek(), ...changes }));
  }

  private backTo(length: number): void {
    const { line } = this.search.peek();
    this.ahead.value = [...line.slice(length), ...this.ahead.peek()];
    this.change({ line: line.slice(0, length) });
  }

  private sideToMove(): number {
    const last = this.lastMove.value;
    const [black, white] = this.stones.value;
    return last ? 1 - last.side : Number(black.length > white.length);
  }
}
