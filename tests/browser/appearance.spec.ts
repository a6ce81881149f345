import { readFile } from "node:fs/promises";
import { expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { wear } from "./support/look";
import type { Person } from "./support/person";
import { alternate, point, sit, spoken } from "./support/table";
import { openRecord, recordOf, shown } from "./support/viewer";

function labels({ board }: Person, kind: "edge" | "spiral") {
  return board.locator(`.board-labels[data-kind=${kind}] text`);
}

async function choose({ page }: Person, ...names: string[]) {
  for (const name of names) await page.getByRole("radio", { name, exact: true }).check();
}

test("a player chooses paper, colours and spiral numbers in a game, and the opponent keeps stones", async ({
  server,
  person,
}) => {
  const [ada, bo] = await Promise.all([person(), person()]);
  const { page } = ada;
  await sit(server, { board: { walls: [point("B8")] } }, ada, bo);
  await alternate(ada, bo, "E5 F5");

  await ada.button("Settings").click();
  const fetched = page.waitForRequest(/LookEditor.*\.js/);
  await ada.button("Board appearance").click();
  await fetched;
  const dialog = page.getByRole("dialog", { name: "Board appearance" });
  await choose(ada, "Paper", "Hand-drawn", "Chalkboard");
  await dialog.getByRole("radio", { name: "Spiral numbers" }).check();
  for (const board of [dialog.locator(".look-preview .board"), page.locator("main .board")])
    await expect(board).toHaveCSS("background-color", "rgb(34, 57, 47)");

  const circles = dialog.getByRole("group", { name: "Circles (White)" });
  const digits = circles.getByLabel("as a hex code");
  await expect(circles).toContainText("9.0:1");
  await digits.fill("reddish");
  await digits.press("Enter");
  await expect(circles.getByRole("alert")).toContainText("hex code");
  await digits.fill("#801010");
  await expect(circles).toContainText(/1\.1:1.*Hard to see: it needs 3\.0:1/);
  await expect(dialog.getByRole("radio", { name: "Chalkboard" })).not.toBeChecked();
  await inspect(ada, "board appearance");
  await circles.getByRole("button", { name: "Use a legible shade" }).press("Enter");
  await expect(circles.getByLabel("Circles (White)", { exact: true })).toBeFocused();
  await expect(circles).toContainText("3.0:1");
  await expect(dialog.getByText("Hard to see")).toHaveCount(0);
  const red = await digits.inputValue();
  expect(red).toMatch(/^#[cd].[45].[45].$/);

  // Each theme keeps its own colours.
  await choose(ada, "Stone");
  await expect(dialog.getByRole("radio", { name: "Kaya" })).toBeChecked();
  await expect(dialog.getByRole("group", { name: "White’s stones" })).toContainText(
    "by its outline; 1.4:1 without",
  );
  const background = dialog.getByRole("group", { name: "Background" });
  await background.getByLabel("as a hex code").fill("#402818");
  await background.getByRole("button", { name: "Adjust the other colours" }).click();
  await expect(dialog.locator("[data-legible=true]")).toHaveCount(6);
  await expect(background.getByLabel("as a hex code")).toHaveValue("#402818");
  await choose(ada, "Paper");
  await expect(digits).toHaveValue(red);
  await expect(page.locator(".move-list button")).toHaveText(["1", "2"]);

  await page.reload();
  await expect(labels(ada, "spiral")).toHaveCount(81);
  await expect(labels(ada, "edge")).toHaveCount(0);
  await expect(ada.card(0)).toContainText("Black (X)");
  await expect(ada.card(0).locator(".stone-icon")).toHaveCSS("background-image", /svg.*%23f6f3e7/);
  // The corner of a corner cell, which a wrong margin would miss.
  const [[x, y], [next]] = [await ada.spot("A9"), await ada.spot("B9")];
  await page.mouse.click(x - 0.45 * (next - x), y - 0.45 * (next - x));
  await bo.sees("E5 A9", "F5");
  await alternate(bo, ada, "B2");
  await expect(spoken(ada)).toContainText("White (O) plays 37");
  await expect(page.locator(".move-list button")).toHaveText(["1", "2", "73", "37"]);
  await expect(ada.board.getByRole("img")).toHaveAccessibleName("Walls: 43.");
  await expect(bo.page.locator(".move-list button")).toHaveText(["E5", "F5", "A9", "B2"]);
  await expect(labels(bo, "edge")).toHaveCount(18);
  await expect(bo.page.locator(".symbol")).toHaveCount(0);

  await ada.button("Share").click();
  const saved = page.waitForEvent("download");
  await ada.button("SVG image").click();
  const picture = await readFile(await (await saved).path(), "utf8");
  for (const part of ['fill="#22392f"', `stroke="${red}"`, ">81</text>"]) expect(picture).toContain(part);
  expect(picture).not.toMatch(/<image|Gradient/);
});

test("every other board is in the look too, and spiral numbers fit the cells of the largest", async ({
  server,
  person,
}) => {
  const reader = await person(PHONE);
  const { page } = reader;
  await wear(reader, { theme: "paper", coordinates: "spiral", paper: { background: "#fff0d0", lines: 7 } });
  const stones = [324, 325].map((at, side) => ({ type: "stone", side, at }));
  await openRecord(server, reader, recordOf({ rules: "free", board: { kind: "grid", size: 26 } }, stones));
  await page.keyboard.press("End");
  await expect(shown(reader)).toHaveText("2");
  const widths = await labels(reader, "spiral").evaluateAll((all: SVGTextElement[]) =>
    all.map((number) => number.getComputedTextLength() / 100),
  );
  expect(widths).toHaveLength(676);
  expect(Math.max(...widths), "in cells").toBeLessThan(0.9);

  await reader.button("Settings").tap();
  await choose(reader, "Edge labels");
  await expect(shown(reader)).toHaveText("N14");
  await expect(labels(reader, "spiral")).toHaveCount(0);

  for (const path of ["my-games", "new", "how-to-play", "archive/position?size=15&line=bH8"]) {
    await page.goto(`${server.url}/${path}`);
    await expect(page.locator(".board .symbol").first(), path).toBeVisible();
    await expect(page.locator(".board").first(), path).toHaveCSS("background-color", "rgb(255, 240, 208)");
    await expect(page.locator(".board-wood, .stone-body, .thumbnail-stones"), path).toHaveCount(0);
  }
  // An address means the same to everyone, whatever their coordinates.
  await reader.tap("E5");
  await reader.tap("E5");
  await expect(page).toHaveURL(/line=bH8\.wE5/);
});
