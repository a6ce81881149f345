/** The engine in a worker: its speed, how soon it stops, and what the page feels of it. */

import { limitEngine } from "../support/engine";
import { expect, test } from "../support/fixtures";
import { openRecord, recordOf } from "../support/viewer";
import { report } from "./measure";

const SEARCH_MS = 5_000;
const STOPS = 40;

const GAMES = [
  { rules: "freestyle", size: 15, moves: "H8 I9 J8 I8 I7 G9" },
  { rules: "omok", size: 19, moves: "J10 K11 L10 K10 K9 I11" },
  { rules: "go", size: 19, moves: "D4 P16 D16 P4 C10 Q10" },
];

/** Notes what goes between the page and its workers, and the page's frames. */
function eavesdrop() {
  window.heard = { nodes: 0, stops: [], frames: [] };
  const { postMessage } = Worker.prototype;
  let stopped = 0;
  Worker.prototype.postMessage = function (message) {
    if (message.type === "stop") stopped = performance.now();
    if (message.type === "open")
      this.addEventListener("message", ({ data }) => {
        if (data.type !== "done") return;
        window.heard.stops.push(performance.now() - stopped);
        window.heard.nodes += JSON.parse(data.answer).nodes;
      });
    postMessage.call(this, message);
  };
  let last = performance.now();
  (function frame() {
    window.heard.frames.push(performance.now() - last);
    last = performance.now();
    requestAnimationFrame(frame);
  })();
}

for (const { rules, size, moves } of GAMES) {
  test(rules, async ({ server, person }) => {
    const reader = await person();
    const { page } = reader;
    await limitEngine(reader, { on: true, time: 0, depth: 0, threads: 1, hash: 64 });
    await page.addInitScript(eavesdrop);
    const nodes = moves.split(" ").map((name, index) => {
      const at = (size - Number(name.slice(1))) * size + name.charCodeAt(0) - 65;
      return { type: "stone", side: index % 2, at };
    });
    await openRecord(server, reader, recordOf({ rules, board: { kind: "grid", size } }, nodes));
    await reader.button("Stop thinking").click();
    await expect(reader.button("Go deeper")).toBeVisible();

    const think = (times: number, ms: number) =>
      page.evaluate(
        async ([times, ms]) => {
          const rest = (ms) => new Promise((rested) => setTimeout(rested, ms));
          const press = async (name) => {
            const find = () => document.querySelector<HTMLElement>(`[aria-label="${name}"]`);
            while (!find()) await rest(5);
            find().click();
          };
          window.heard = { nodes: 0, stops: [], frames: [] };
          for (let time = 0; time < times; time++) {
            await press("Go deeper");
            await rest(ms + 20 * Math.random());
            await press("Stop thinking");
          }
          while (window.heard.stops.length < times) await rest(5);
          return window.heard;
        },
        [times, ms],
      );

    // The pages' processor time, their drawing included. Other work on the machine changes it far less than the clock's.
    const browser = await page.context().browser().newBrowserCDPSession();
    const seconds = async () => {
      const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
      return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0), 0);
    };
    // By then the browser has optimised the module.
    await think(1, SEARCH_MS);
    const before = await seconds();
    const { nodes: searched, frames } = await think(1, SEARCH_MS);
    console.log(`${rules}: ${Math.round(searched / ((await seconds()) - before))} nodes a second`);
    report(`${rules}, between the page's frames`, frames);
    report(`${rules}, from Stop to the answer`, (await think(STOPS, 100)).stops);
  });
}
