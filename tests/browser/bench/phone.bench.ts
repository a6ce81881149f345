/** How long an invited friend waits on a slow phone: for the board, for the seat, and for each tap. */

import type { Page } from "@playwright/test";
import { WebSocket } from "ws";
import { expect, PHONE, test } from "../support/fixtures";
import type { Person } from "../support/person";
import type { Server } from "../support/server";
import { SlowLink } from "../support/slowLink";
import { report } from "./measure";

const NETWORK = { roundTripMs: 150, downBitsPerSecond: 1_600_000, upBitsPerSecond: 750_000 };
const CPU_SLOWDOWN = 4;
const VISITS = 7;
const TURNS = 15;
/** A first tap previews the stone, and a second plays it. */
const LOOKS = ["ghost", "pending"];

const GRID = ".board-lines";
const GAMES = [
  { name: "Omok", game: { rules: "omok" }, size: 19, drawn: GRID },
  { name: "gomoku", game: { rules: "freestyle" }, size: 15, drawn: GRID },
  {
    name: "Go on a sphere",
    game: { rules: "go", board: { kind: "sphere" } },
    // Its map, or the globe if that has come.
    drawn: ":is(.board.chart, canvas)",
  },
];

/** Runs in the page. Notes in `painted` when each screen's first frame was done, and in `pressed` the last tap. */
function noteScreens(screens: Record<string, string[]>) {
  window.painted = {};
  addEventListener("pointerup", ({ timeStamp }) => Object.assign(window, { pressed: timeStamp }), true);
  for (const [name, parts] of Object.entries(screens)) {
    const observer = new MutationObserver(() => {
      if (!parts.every((part) => document.querySelector(part))) return;
      observer.disconnect();
      requestAnimationFrame(() =>
        setTimeout(() => Object.assign(window.painted, { [name]: performance.now() })),
      );
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  }
}

/** Polls from outside, as a wait inside the page would take the phone's processor. */
async function paintedAt(page: Page, screen: string): Promise<number> {
  const read = () => page.evaluate((screen) => window.painted[screen], screen);
  await page.waitForTimeout(1500);
  await expect.poll(read, { intervals: [500] }).toBeDefined();
  return read();
}

/** A browser that has never seen the site. */
async function newPhone(person: (options: object) => Promise<Person>, drawn: string) {
  const friend = await person({ ...PHONE, reducedMotion: "no-preference" });
  const { page } = friend;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(noteScreens, {
    invitation: [".lobby form .primary:enabled", `.lobby ${drawn}`],
    table: [".turn-controls > .button:enabled", `.table [role=application] ${drawn}`],
    globe: [".surface canvas"],
  });
  return friend;
}

/** A room whose creator, a script, has played until the friend is to move. */
async function invite(server: Server, game: { rules: string }) {
  const side = game.rules === "omok" ? 0 : 1;
  const { room, token, invite } = await server.post("rooms", { game, side, name: "Ada" });
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/rooms/${room}/ws`);
  await new Promise((opened) => socket.once("open", opened));
  socket.send(JSON.stringify({ type: "hello", token }));
  let sent = 0;
  const act = (command: object) => socket.send(JSON.stringify({ ...command, id: `ada-${sent++}` }));
  return { room, invite, side, act };
}

/** Runs in the page. Marks each lifted finger and the frame after it, which must hold the stone. */
function markTaps() {
  const drawn = () =>
    document.querySelector(".stone:is([data-look=ghost], [data-look=pending])")?.dataset.look;
  const lifted = ({ timeStamp }) => {
    performance.mark("tap");
    performance.mark("lifted", { startTime: timeStamp });
    requestAnimationFrame(() => performance.mark(`frame ${drawn()}`));
  };
  addEventListener("pointerup", lifted, true);
}

/** For each tap in a trace: what its frame showed, the page's work until it handed that frame over, and the whole wait. */
function tapsIn({ traceEvents }) {
  const { pid, tid } = traceEvents.find(({ name }) => name === "tap");
  const events = traceEvents
    .filter((each) => each.pid === pid && each.tid === tid)
    .sort((a, b) => a.ts - b.ts);
  const named = (wanted: RegExp) => events.filter(({ name }) => wanted.test(name));
  return named(/^tap$/).map((tap, index) => {
    const frame = named(/^frame /)[index];
    const commit = named(/^Commit$/).find(({ ts }) => ts > frame.ts);
    const end = commit.ts + commit.dur;
    const tasks = named(/^RunTask$/).filter(({ ts, dur }) => ts + dur > tap.ts && ts < end);
    return {
      look: frame.name.split(" ")[1],
      work: tasks.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000,
      wait: (end - named(/^lifted$/)[index].ts) / 1000,
    };
  });
}

for (const { name, game, size, drawn } of GAMES) {
  test(`${name}: an invite link`, async ({ server, person }) => {
    const times = { invitation: [], seat: [], table: [], globe: [] };
    for (let visit = 0; visit < VISITS; visit++) {
      const link = new SlowLink(server.port, NETWORK);
      await link.start();
      // Not a secure origin, so the files come with gzip, the larger.
      const site = `http://tengen.test:${link.port}`;
      const room = await invite(server, game);
      const { page } = await newPhone(person, drawn);
      await page.goto(`${site}/r/${room.room}#invite=${room.invite}`, { waitUntil: "commit" });
      times.invitation.push(await paintedAt(page, "invitation"));
      await page.getByRole("button", { name: "Join the game" }).tap();
      times.seat.push((await paintedAt(page, "table")) - (await page.evaluate(() => window.pressed)));

      const stored = await page.evaluate(() => ({ ...localStorage }));
      await page.context().close();
      const again = await newPhone(person, drawn);
      await again.page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
      await again.page.goto(`${site}/r/${room.room}#invite=${room.invite}`, { waitUntil: "commit" });
      times.table.push(await paintedAt(again.page, "table"));
      if (!size) times.globe.push(await paintedAt(again.page, "globe"));
      await again.page.context().close();
      link.dispose();
    }
    report(`${name}: the link to the board and Join`, times.invitation);
    report(`${name}: Join to a board that takes a move`, times.seat);
    report(`${name}: a seated player's link to a board that takes a move`, times.table);
    if (!size) report(`${name}: the same link to the globe`, times.globe);
  });

  if (!size) continue;
  test(`${name}: taps`, async ({ server, person, browser }) => {
    const link = new SlowLink(server.port, NETWORK);
    await link.start();
    const ada = await invite(server, game);
    const { token } = await server.post(`rooms/${ada.room}/seats`, { invite: ada.invite });
    // No locator is used, since Playwright's script would listen to every tap.
    const { page } = await newPhone(person, drawn);
    await page.addInitScript(
      ([key, keys]) => localStorage.setItem(key, keys),
      [`tengen.room.${ada.room}`, JSON.stringify({ token })],
    );
    await page.goto(`http://tengen.test:${link.port}/r/${ada.room}`);
    await paintedAt(page, "table");
    await page.evaluate(markTaps);
    const devtools = await page.context().newCDPSession(page);
    await browser.startTracing(page, {
      categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"],
    });
    for (let turn = 0; turn < TURNS; turn++) {
      // Every other point of rows that lie apart, so that nothing is won or captured.
      const [x, y] = [2 * (turn % 7), 2 * Math.floor(turn / 7)];
      const spot = await page.evaluate(
        ([x, y]) =>
          new DOMPoint(x, y).matrixTransform(document.querySelector(".board-lines").getScreenCTM()).toJSON(),
        [x, size - 1 - y],
      );
      for (const _ of LOOKS) {
        await devtools.send("Input.dispatchTouchEvent", {
          type: "touchStart",
          touchPoints: [{ x: spot.x, y: spot.y }],
        });
        await page.waitForTimeout(80);
        await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        await page.waitForTimeout(320);
      }
      if (game.rules === "omok") await page.keyboard.press("Enter");
      await expect.poll(async () => (await server.view(ada.room)).game.turn).toBe(ada.side);
      ada.act({ type: "place", at: y * size + x });
      if (game.rules === "omok") ada.act({ type: "done" });
      await page.waitForTimeout(500);
    }
    const trace = JSON.parse((await browser.stopTracing()).toString());
    const taps = tapsIn(trace);
    expect(taps.map(({ look }) => look)).toEqual(Array(TURNS).fill(LOOKS).flat());
    for (const look of LOOKS) {
      for (const figure of ["work", "wait"]) {
        report(
          `${name}: a tap to its ${look} stone, the ${figure}`,
          taps.filter((tap) => tap.look === look).map((tap) => tap[figure]),
        );
      }
    }
    link.dispose();
  });
}

test("the link is as slow as it says, for a socket too", async ({ server, person }) => {
  const link = new SlowLink(server.port, NETWORK);
  await link.start();
  const { room } = await invite(server, { rules: "omok" });
  const { page } = await person();
  await page.goto(`http://tengen.test:${link.port}/privacy`, { waitUntil: "networkidle" });
  const [opened, answered] = await page.evaluate(async (room) => {
    const start = performance.now();
    const socket = new WebSocket(`ws://${location.host}/api/rooms/${room}/ws`);
    const time = (event) =>
      new Promise((come) => socket.addEventListener(event, () => come(performance.now() - start)));
    const opened = await time("open");
    socket.send(JSON.stringify({ type: "hello" }));
    return [opened, (await time("message")) - opened];
  }, room);
  console.log(`A socket opens in ${opened.toFixed(0)} ms, and is answered in ${answered.toFixed(0)} ms`);
  expect(opened).toBeGreaterThan(2 * NETWORK.roundTripMs);
  expect(answered).toBeGreaterThan(NETWORK.roundTripMs);
  link.dispose();
});
