import { expect, type Page } from "@playwright/test";

/** Someone at a browser tab. Points are edge labels, such as `E5`. */
export class Person {
  constructor(readonly page: Page) {}

  get status() {
    return this.page.locator(".status");
  }

  get banners() {
    return this.page.locator(".banners");
  }

  get board() {
    return this.page.getByRole("application");
  }

  get heading() {
    return this.page.getByRole("heading", { level: 1 });
  }

  get room() {
    return new URL(this.page.url()).pathname.split("/").at(-1) ?? "";
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  dialogButton(name: string) {
    return this.page.getByRole("dialog").getByRole("button", { name, exact: true });
  }

  card(seat: number) {
    return this.page.locator(".player").nth(seat);
  }

  /** Stones drawn in a passing state, such as `pending` or `ghost`. */
  marked(look: string) {
    return this.page.locator(`.stone[data-look=${look}]`);
  }

  link(name: string) {
    return this.page.getByRole("group", { name }).last().locator(".link-text").innerText();
  }

  /** Starts a game from the home page, and returns its invite link. */
  async create(site: string, { size = 9, name = "", colour = "Black" } = {}) {
    await this.page.goto(site);
    await this.page.getByText("Options").click();
    await this.page.getByLabel("Board size").selectOption(String(size));
    await this.page.getByRole("radio", { name: colour }).check();
    await this.page.getByLabel("Your name").fill(name);
    await this.button("Play a friend").click();
    return this.link("Invite link");
  }

  async join(invite: string, name = "") {
    await this.page.goto(invite);
    await this.page.getByLabel("Your name").fill(name);
    await this.button("Join the game").click();
    await expect(this.board).toBeVisible();
  }

  async privateLink() {
    await this.button(/^(Share|Continue on another device)$/).click();
    await this.button("Show my private link").click();
    const link = await this.link("Continue on another device");
    await this.dialogButton("Close").click();
    return link;
  }

  /** Where a point is on the screen, measured from the board's drawn lines. */
  async spot(name: string): Promise<[number, number]> {
    return this.board.locator(".board-lines").evaluate((lines: SVGPathElement, name) => {
      const size = Math.round(lines.getBBox().width + 2 * lines.getBBox().x) + 1;
      const point = new DOMPoint(name.charCodeAt(0) - 65, size - Number(name.slice(1)));
      const { x, y } = point.matrixTransform(lines.getScreenCTM() ?? undefined);
      return [x, y];
    }, name);
  }

  async click(name: string) {
    await this.page.mouse.click(...(await this.spot(name)));
  }

  async hover(name: string) {
    await this.page.mouse.move(...(await this.spot(name)));
  }

  async tap(name: string) {
    await this.page.touchscreen.tap(...(await this.spot(name)));
  }

  /** Waits for the turn, and places a stone. */
  async place(name: string) {
    await expect(this.page.locator(".turn-controls > .button").first()).toBeEnabled();
    await this.click(name);
    await expect.poll(async () => (await this.stones()).flat()).toContain(name);
  }

  async done() {
    await this.page.locator(".turn-controls .calling").click();
    await expect(this.status).toHaveAttribute("data-calls", "false");
  }

  async turn(name: string) {
    await this.place(name);
    await this.done();
  }

  async resign() {
    await this.button("Resign").click();
    await this.dialogButton("Resign").click();
    await expect(this.status).toContainText("You lost");
  }

  /** The settled stones on the board, Black's and White's, each in alphabetical order. */
  stones(): Promise<string[][]> {
    return this.board.evaluate((board) => {
      const lines = board.querySelector<SVGPathElement>(".board-lines").getBBox();
      const size = Math.round(lines.width + 2 * lines.x) + 1;
      const nameOf = (at: number) => String.fromCharCode(65 + (at % size)) + (size - Math.floor(at / size));
      return [0, 1].map((side) =>
        [...board.querySelectorAll<SVGElement>(`.board-stones > [data-side="${side}"]`)]
          .map((stone) => nameOf(Number(stone.dataset.point)))
          .sort(),
      );
    });
  }

  async sees(black: string, white: string) {
    const list = (names: string) => names.split(" ").filter(Boolean).sort();
    await expect.poll(() => this.stones()).toEqual([list(black), list(white)]);
  }
}

/** Whole turns, White's first, as after the automatic centre stone. */
export async function playTurns(white: Person, black: Person, names: string) {
  for (const [index, name] of names.split(" ").entries()) await (index % 2 === 0 ? white : black).turn(name);
}

/** On 9×9: leaves Black, who has placed and not pressed Done, the dead pairs F5–G5 and F5–F4. */
export async function reachTwoDeadPairs(white: Person, black: Person) {
  await playTurns(white, black, "F5 F6 G5 H5 F4");
  await black.place("F3");
}
