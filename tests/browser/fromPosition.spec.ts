import { readFile } from "node:fs/promises";
import { expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Person } from "./support/person";
import { call, openBoard } from "./support/studio";
import { alternate, point, sit } from "./support/table";

const start = { stones: [["E5", "F5"].map(point), [point("E6")]], turn: 1 };

test("a game from a position is shown, played, looked back through, kept and dropped", async ({
  server,
  person,
}) => {
  const [ada, bo] = await Promise.all([person(), person()]);
  const game = { rules: "renju", board: { kind: "grid", size: 9 }, start };
  const clock = { kind: "fischer", initial_ms: 600_000, increment_ms: 0 };
  const { room, token, invite } = await server.post("rooms", { game, clock, name: "Ada" });
  await ada.page.goto(`${server.url}/r/${room}#seat=${token}`);
  await ada.button("Continue here").click();
  await bo.page.goto(`${server.url}/r/${room}#invite=${invite}`);
  await expect(ada.heading).toHaveText("Invite a friend");
  for (const { page } of [ada, bo]) {
    await expect(page.locator(".lobby-facts")).toContainText("White moves first");
    await expect(page.locator(".board-stones > *")).toHaveCount(3);
  }
  await bo.button("Join the game").click();
  await ada.sees("E5 F5", "E6");
  await expect(ada.card(1)).toHaveAttribute("aria-current", "true");
  await expect(bo.button("Previous move")).toBeDisabled();

  await alternate(bo, ada, "A1 B2");
  await ada.page.keyboard.press("Home");
  await ada.sees("E5 F5", "E6");
  await expect(ada.status).toContainText("Starting position");
  await ada.button("Next move").click();
  await ada.sees("E5 F5", "E6 A1");
  await ada.button("Starting position").click();
  await bo.button("Take back").click();
  await expect(ada.page.locator(".game-offer")).toContainText("the start");
  await ada.button("Accept").click();
  await bo.sees("E5 F5", "E6");
  await expect(ada.status).toHaveText("Waiting for your opponent’s move.");

  await bo.resign();
  await bo.button(/^Rematch/).click();
  await ada.button("Accept").click();
  await expect(ada.status).toHaveAttribute("data-calls", "true");
  await ada.sees("E5 F5", "E6");
  await inspect(ada, "from a position");
  await ada.button("Abort").click();
  await ada.dialogButton("Abort").click();
  await expect(ada.status).toContainText("Game aborted");
  await expect(ada.button("Review together")).toHaveCount(0);

  await ada.button("Offer a different game").click();
  const form = ada.page.getByRole("dialog");
  await expect(form.locator(".editor .board-stones > *")).toHaveCount(3);
  await form.getByRole("switch", { name: "Start from the same position" }).uncheck();
  await expect(form.getByLabel("Board size")).toHaveValue("9");
  await ada.dialogButton("Send the offer").click();
  await bo.button("See the changes").click();
  await expect(bo.page.locator(".changes")).toContainText("From a position becomes None");
  await bo.dialogButton("Accept").click();
  await bo.sees("", "");
});

async function download({ page }: Person, format: string) {
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: `${format} image` }).click();
  return { name: (await saved).suggestedFilename(), bytes: await readFile(await (await saved).path()) };
}

test("a picture has each move's number on its stone", async ({ server, person }) => {
  const host = await person();
  await openBoard(server, host);
  await call(host, "c13 m2");
  await host.page.keyboard.press("#");
  await expect(host.page.locator(".note-number")).toHaveCount(2);
  await host.button("Save a picture").click();
  const { bytes } = await download(host, "SVG");

  const reader = await person();
  await reader.page.setContent(bytes.toString());
  const numbers = await reader.page.evaluate(() => {
    const middle = (part: Element) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const texts = [...document.querySelectorAll("text")];
    return [...document.querySelectorAll('circle[r="0.462"]')].map((stone) => {
      const [x, y] = middle(stone);
      return texts.find((text) => Math.hypot(middle(text)[0] - x, middle(text)[1] - y) < 5)?.textContent;
    });
  });
  expect(numbers).toEqual(["1", "2"]);
});

test("the board is saved as SVG and PNG, on plain http, alike from a phone and a desktop", async ({
  server,
  person,
}) => {
  const [ada, bo, phone] = await Promise.all([person(), person(), person(PHONE)]);
  const board = { walls: [point("B8")], portals: [[point("H8"), point("H2")]], torus: true };
  const room = await sit(server, { board }, ada, bo);
  await alternate(ada, bo, "C5 C3 D5 D3 E5 E3 F5 B2 G5");
  await phone.page.goto(`http://tengen.test:${server.port}/r/${room}`);
  for (const each of [ada, phone]) await each.button("Share").click();

  const svg = await download(phone, "SVG");
  const text = svg.bytes.toString();
  expect(svg.name).toBe("tengen-freestyle-1.svg");
  expect(text).toBe((await download(ada, "SVG")).bytes.toString());
  expect(text).not.toMatch(/ class=| style=|var\(|color\(|vector-effect|pathLength/);
  for (const [, id] of text.matchAll(/url\(#(.+?)\)/g)) expect(text).toContain(`id="${id}"`);

  const png = await download(phone, "PNG");
  const colours = await phone.page.evaluate(
    async ([bytes, box, ...points]) => {
      const picture = await createImageBitmap(
        new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]),
      );
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      const [corner, , extent] = box.split(" ").map(Number);
      const pixel = (cells) => ((cells - corner) / extent) * picture.width;
      return points.map(([x, y]) => [...canvas.getImageData(pixel(x), pixel(y), 1, 1).data.slice(0, 3)]);
    },
    [
      png.bytes.toString("base64"),
      /viewBox="(.+?)"/.exec(text)[1],
      ...[
        [0.5, 2.5],
        [2.1, 4.25],
        [2, 6],
        [1.1, 1],
        [7.26, 1],
        [5.5, 4],
      ],
    ],
  );
  const wanted = {
    wood: [232, 196, 128],
    black: [25, 25, 28],
    white: [246, 245, 240],
    wall: [125, 74, 51],
    portal: [31, 95, 224],
    win: [62, 230, 196],
  };
  for (const [index, [what, channels]] of Object.entries(wanted).entries()) {
    const off = Math.max(...channels.map((channel, at) => Math.abs(channel - colours[index][at])));
    expect(off, `${what}: ${colours[index]}`).toBeLessThan(25);
  }
});

test("Play from here makes a room at the position that the viewer shows", async ({ server, person }) => {
  const [ada, bo] = await Promise.all([person(), person()]);
  const played = await sit(server, { rules: "standard" }, ada, bo);
  await alternate(ada, bo, "E5 D4 F5 A1");
  await bo.resign();
  await ada.page.goto(`${server.url}/g/${(await server.view(played)).game.id}?move=3`);
  await ada.button("Play from here").click();
  const form = ada.page.getByRole("dialog");
  await expect(form).toContainText("White moves first");
  await expect(form.getByRole("radio", { name: "White" })).toBeChecked();
  await form.getByRole("radio", { name: "Per move" }).check();
  await inspect(ada, "play from here");
  await form.getByLabel("Seconds per move").fill("0");
  await ada.dialogButton("Create the game").click();
  await expect(form.getByRole("alert")).toContainText("A move needs from 1 second");
  await form.getByLabel("Seconds per move").fill("90");
  await ada.dialogButton("Create the game").click();

  await bo.join(await ada.link("Invite link"));
  await alternate(ada, bo, "G5");
  await bo.sees("E5 F5", "D4 G5");
  const { setup, clock } = (await server.view(ada.room)).game;
  expect([setup.rules, clock]).toEqual(["standard", { kind: "per_move", move_ms: 90_000 }]);
});
