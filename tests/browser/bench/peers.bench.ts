import { test } from "../peers/world";
import { report } from "./measure";

const ROUNDS = 20;

/** Notes how long after the link was opened the sign first says "Connected". */
function timeTheSign() {
  window.connected = new Promise((resolve) => {
    const look = () =>
      document.querySelector(".peer-sign:not([data-path=none])") && resolve(performance.now());
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

for (const way of ["Direct", "Relayed"] as const) {
  test(`from opening the link to "Connected · ${way}"`, async ({ peer }) => {
    const ada = await peer();
    const times: number[] = [];
    for (let round = 0; round < (way === "Direct" ? ROUNDS : ROUNDS / 4); round++) {
      // A new browser each time, with nothing cached.
      const bo = await peer();
      if (way === "Relayed") bo.home.block("udp");
      await bo.page.addInitScript(timeTheSign);
      await bo.open(await ada.invite());
      times.push(await bo.page.evaluate(() => window.connected));
      await bo.isConnected(way);
      await bo.page.context().browser().close();
    }
    report(way, times);
  });
}
