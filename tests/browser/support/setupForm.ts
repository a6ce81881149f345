import { expect } from "@playwright/test";
import { Person } from "./person";

/** Someone at the form for a game, on its page or in a dialog. */
export class Builder extends Person {
  override get board() {
    return this.page.locator(".editor").getByRole("application");
  }

  get alert() {
    return this.page.locator(".setup").getByRole("alert");
  }

  get summary() {
    return this.page.locator(".setup-summary");
  }

  radio(name: string) {
    return this.page.getByRole("radio", { name, exact: true });
  }

  field(name: string) {
    return this.page.getByRole("spinbutton", { name, exact: true });
  }

  get torus() {
    return this.page.getByRole("switch", { name: "Torus" });
  }

  async pick(...names: string[]) {
    for (const name of names) await this.radio(name).check();
  }

  override async spot(name: string) {
    await this.board.evaluate((board) => board.scrollIntoView({ block: "center" }));
    return super.spot(name);
  }

  /** Picks a tool, and clicks points with it without waiting for the server in between. */
  async use(tool: string, points: string) {
    await this.pick(tool);
    for (const name of points.split(" ")) await this.click(name);
  }

  async shows(walls: string, portals: string) {
    await expect
      .poll(async () => [await this.names(".board-walls > *"), await this.names(".board-portals > *")])
      .toEqual([walls, portals]);
  }

  async blames(reason: string | RegExp, points: string) {
    await expect(this.alert).toContainText(reason);
    await expect.poll(() => this.names(".mark-fault")).toBe(points);
  }

  private names(selector: string): Promise<string> {
    return this.board.evaluate((board, selector) => {
      const lines = board.querySelector<SVGPathElement>(".board-lines").getBBox();
      const size = Math.round(lines.width + 2 * lines.x) + 1;
      return [...board.querySelectorAll<SVGElement>(selector)]
        .map((piece) => Number(piece.dataset.point))
        .map((at) => String.fromCharCode(65 + (at % size)) + (size - Math.floor(at / size)))
        .join(" ");
    }, selector);
  }
}

export async function openForm({ page }: Person, site: string, query = "") {
  await page.goto(`${site}/new${query}`);
  const builder = new Builder(page);
  await expect(builder.board).toBeVisible();
  return builder;
}
