import { signal } from "@preact/signals";
import { isBlocked, type Point } from "../board/grid";
import { pointName } from "../board/pointNames";
import { gridIn } from "../board/surface";
import { describeTerrainAt } from "../board/terrainWords";
import { t } from "../i18n/language";
import { type Draft, gameOf } from "./draft";
import { type Fault, faultOf } from "./faults";
import type { SetupForm } from "./form";
import type { Objection } from "./judge";
import { erased, type Layout, layoutOf, withPortal, withWall } from "./layout";

export const TOOLS = ["wall", "portal", "erase"] as const;
export type Tool = (typeof TOOLS)[number];

/** The most walls or portal pairs that one request to scatter can name. */
const MAX_SCATTERED = 255;

/** Turns presses on the board into changes of a form's layout. The judge is asked about each thing that is added. */
export class Editor {
  readonly tool = signal<Tool>("wall");
  /** The end of a portal pair that waits for its partner. */
  readonly firstEnd = signal<Point | null>(null);
  /** Why the last press changed nothing. */
  readonly refusal = signal<Fault | null>(null);
  /** What the last press did. */
  readonly outcome = signal<(() => string) | null>(null);

  constructor(private readonly form: SetupForm) {}

  /** Forgets a half-placed pair and the last message. */
  reset(): void {
    this.firstEnd.value = null;
    this.say(null);
  }

  pickTool(tool: Tool): void {
    this.tool.value = tool;
    this.inTurn(() => this.reset());
  }

  press(at: Point, tool = this.tool.peek()): void {
    this.inTurn(() => {
      if (tool === "portal") return this.placePortalEnd(at);
      if (tool === "wall" && !this.form.grid.peek().walls.includes(at)) return this.placeWall(at);
      return this.erase(at);
    });
  }

  clear(): void {
    this.inTurn(() => this.build({ ...this.layout, walls: [], portals: [] }, () => t().setup.editor.cleared));
  }

  undo(): void {
    this.inTurn(() => {
      this.form.undo();
      this.say(() => t().setup.editor.undone);
    });
  }

  scatter(walls: number, portals: number): void {
    this.inTurn(async () => {
      if (
        ![walls, portals].every((count) => Number.isInteger(count) && count >= 0 && count <= MAX_SCATTERED)
      ) {
        return this.refuse({ part: "board", words: () => t().setup.faults.count(MAX_SCATTERED), points: [] });
      }
      const draft = this.form.draft.peek();
      const answer = await this.form.judge.scatter({ game: gameOf(draft), walls, portals });
      if (!("game" in answer)) return this.refuse(faultOf(answer, draft));
      const layout = {
        ...layoutOf(gridIn(answer.game.board) ?? this.form.grid.peek()),
        torus: this.layout.torus,
      };
      const short = layout.walls.length < walls || layout.portals.length < portals;
      this.build(layout, () => {
        const { terms, editor } = t().setup;
        const words = short ? editor.scatteredFewer : editor.scattered;
        return words(terms.walls(layout.walls.length), terms.portals(layout.portals.length));
      });
    });
  }

  private get layout(): Layout {
    return this.form.draft.peek().layout;
  }

  private get size(): number {
    return this.form.grid.peek().size;
  }

  private erase(at: Point): void {
    if (!isBlocked(this.form.grid.peek(), at)) return;
    const name = pointName(at, this.size);
    this.build(erased(this.layout, at, this.size), () => t().setup.editor.erased(name));
  }

  private async placeWall(at: Point): Promise<void> {
    const layout = withWall(this.layout, at, this.size);
    const refused = await this.ask(layout);
    if (refused) this.refuse(faultOf(refused.objection, refused.draft));
    else this.place(layout, at);
  }

  private async placePortalEnd(at: Point): Promise<void> {
    const first = this.firstEnd.peek();
    if (first === at) return this.reset();
    const layout = withPortal(this.layout, first ?? at, at, this.size);
    const refused = await this.ask(layout);
    if (!refused) return this.place(layout, at);
    const fault = faultOf(refused.objection, refused.draft);
    // A first end is tried as a pair with itself: if that is all that is wrong, it can stay.
    const alone = refused.objection.problem?.kind === "portals_too_close" && fault.points.length === 1;
    if (first === null && alone && !isBlocked(this.form.grid.peek(), at)) {
      this.firstEnd.value = at;
      return this.say(null);
    }
    // The first end waits for a better partner, unless no partner would help.
    const partnerAtFault =
      fault.points.includes(at) && refused.objection.problem?.kind !== "renju_with_portals";
    if (!partnerAtFault && fault.part !== "server") this.firstEnd.value = null;
    this.refuse(fault);
  }

  private async ask(layout: Layout): Promise<{ objection: Objection; draft: Draft } | null> {
    const draft = { ...this.form.draft.peek(), layout };
    // The capture window's length is beside the point here.
    const answer = await this.form.judge.check({ game: gameOf({ ...draft, window: "done" }) });
    return "game" in answer ? null : { objection: answer, draft };
  }

  private place(layout: Layout, at: Point): void {
    this.build({ ...layout, torus: this.layout.torus }, null);
    const grid = this.form.grid.peek();
    this.say(() => t().setup.editor.placed(pointName(at, grid.size), describeTerrainAt(grid, at) ?? ""));
  }

  private build(layout: Layout, outcome: (() => string) | null): void {
    this.form.build(layout);
    this.firstEnd.value = null;
    this.say(outcome);
  }

  private say(outcome: (() => string) | null): void {
    this.refusal.value = null;
    this.outcome.value = outcome;
  }

  private refuse(fault: Fault): void {
    this.outcome.value = null;
    this.refusal.value = fault;
  }

  private inTurn(task: () => void | Promise<void>): void {
    void this.form.inTurn(task);
  }
}
