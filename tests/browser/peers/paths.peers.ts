import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { playTurns, reachTwoDeadPairs } from "../support/person";
import { startCoturn, TURN_SECRET } from "./coturn";
import { expect, meet, type Peer, test } from "./world";

/** How many letters of the game a page has sent through the server. */
function relayedLetters({ page }: Peer) {
  return page.evaluate(() => window.seen.socketed.filter((text) => text.includes("letter")).length);
}

test("a whole game of Omok between two homes goes on after the server has stopped", async ({
  server,
  peer,
}) => {
  const [ada, bo] = await Promise.all([peer({ name: "Ada" }), peer({ name: "Bo" })]);
  await meet(ada, bo);
  await expect(bo.card(0)).toContainText("Ada");
  await bo.say("Good luck");
  await expect(ada.chat).toHaveText(["Bo Good luck"]);
  expect([await relayedLetters(ada), await relayedLetters(bo)]).toEqual([0, 0]);

  await server.kill();
  await reachTwoDeadPairs(bo, ada);
  await ada.click("G5");
  await bo.sees("E5 F3 F6 H5", "F4");
  await ada.done();
  await playTurns(bo, ada, "A1 F5 A2 G5 A3");
  await ada.place("D5");
  await expect(ada.status).toContainText("You won");
  await expect(bo.status).toContainText("You lost");
  await ada.say("Again?");
  await expect(bo.chat).toHaveText(["Bo Good luck", "Ada Again?"]);
  await bo.button(/^Swap & new/).click();
  await ada.button("Accept").click();
  await bo.sees("E5", "");
  await expect(ada.status).toHaveAttribute("data-calls", "true");
  await ada.isConnected("Direct");
});

test.describe(() => {
  test.use({ flags: [["--log", "trace"], { scope: "test" }] });

  test("with UDP blocked the server relays a game, and keeps nothing of it", async ({ server, peer }) => {
    const [ada, bo] = await Promise.all([peer({ name: "AdaXyzzy" }), peer({ name: "BoXyzzy" })]);
    // SQLite's readers leave their marks in the files that are left out.
    const stored = () =>
      readdirSync(server.data, { withFileTypes: true })
        .filter((entry) => entry.isFile() && !entry.name.endsWith("-shm"))
        .map(({ name }) => [name, readFileSync(join(server.data, name)).toString("base64")]);
    const isStarting = async () => (await (await fetch(`${server.url}/api/positions?size=15`)).json()).behind;
    await expect.poll(isStarting).toBe(false);
    const before = stored();
    bo.home.block("udp");
    const link = await meet(ada, bo, "Relayed");
    await playTurns(bo, ada, "A1 B2");
    await bo.say("Xyzzy");
    await expect(ada.chat).toHaveText(["BoXyzzy Xyzzy"]);
    await bo.resign();
    await expect(ada.status).toContainText("You won");

    expect(await relayedLetters(bo)).toBeGreaterThan(0);
    expect(before.map(([name]) => name)).toContain("tengen.db");
    expect(stored()).toEqual(before);
    expect(server.log).toContain("/api/pairings/{pairing}/ws");
    for (const trace of ["Xyzzy", link.split("/").at(-1), "203.0.113", "192.168"])
      expect(server.log).not.toContain(trace);
  });
});

test("a path that is cut in mid-turn gives way to the relay, and comes back by an ICE restart", async ({
  peer,
}) => {
  const [ada, bo] = await Promise.all([peer(), peer()]);
  await meet(ada, bo);
  const offerOf = ({ page }: Peer) =>
    page.evaluate(() =>
      window.seen.connections.map(({ localDescription }) => /ice-ufrag:\S+/.exec(localDescription.sdp)[0]),
    );
  const before = await offerOf(ada);
  await bo.place("A1");
  bo.home.block("udp");
  // Both go into the dead channel.
  await bo.page.locator(".turn-controls .calling").click();
  await ada.say("Still there?");
  await Promise.all([ada, bo].map((one) => one.isConnected("Relayed")));
  await ada.place("B2");
  await expect.poll(() => offerOf(ada)).not.toEqual(before);

  bo.home.unblock();
  await Promise.all([ada, bo].map((one) => one.isConnected("Direct")));
  const relayed = await relayedLetters(ada);
  await ada.done();
  await playTurns(bo, ada, "A2 B3");
  for (const one of [ada, bo]) {
    await one.sees("E5 B2 B3", "A1 A2");
    await expect(one.page.locator(".move-list .turn")).toHaveCount(5);
    await expect(one.chat).toHaveText([/Still there\?/]);
  }
  expect(await relayedLetters(ada)).toBe(relayed);
  expect(await offerOf(ada)).toHaveLength(1);
});

test("offers that cross leave the connection as good as before", async ({ peer }) => {
  const both = await Promise.all([peer(), peer()]);
  await meet(...both);
  // Each page's offer is held back until the other has made its own.
  for (const { page } of both) {
    await page.evaluate(() => {
      const { send } = WebSocket.prototype;
      const held = [];
      WebSocket.prototype.send = function (data) {
        held.push(() => send.call(this, data));
      };
      window.letGo = () => {
        WebSocket.prototype.send = send;
        for (const release of held) release();
      };
      window.before = window.seen.connections[0].currentRemoteDescription.sdp.match(/ice-ufrag:\S+/)[0];
      window.seen.connections[0].restartIce();
    });
  }
  const states = () =>
    Promise.all(
      both.map(({ page }) => page.evaluate(() => window.seen.connections.map((one) => one.signalingState))),
    );
  await expect.poll(states).toEqual([["have-local-offer"], ["have-local-offer"]]);
  await Promise.all(both.map(({ page }) => page.evaluate(() => window.letGo())));
  await expect.poll(states).toEqual([["stable"], ["stable"]]);
  for (const { page } of both)
    expect(
      await page.evaluate(() =>
        window.seen.connections[0].currentRemoteDescription.sdp.includes(window.before),
      ),
    ).toBe(false);
  await playTurns(both[1], both[0], "A1 B2");
  await both[0].isConnected("Direct");
});

test("a game outlasts a network that loses a fifth of its packets, and then all of them", async ({
  peer,
}) => {
  const [ada, bo] = await Promise.all([peer(), peer()]);
  await meet(ada, bo);
  bo.home.block({ percent: 20 });
  await playTurns(bo, ada, "A1 B2 A2 B3");
  await expect(bo.status).toHaveAttribute("data-calls", "true");
  bo.home.block("all");
  await expect(bo.banners).toContainText("The connection to your friend is broken");
  await expect(ada.status).toContainText("Your friend is not connected");
  await bo.click("A3");
  await expect(bo.marked("pending")).toHaveCount(1);
  bo.home.unblock();
  await ada.sees("E5 B2 B3", "A1 A2 A3");
  await bo.done();
  await Promise.all([ada, bo].map((one) => one.isConnected("Direct")));
});

test("a relayed game goes on after a restart of the server, which has forgotten it", async ({
  server,
  peer,
}) => {
  const [ada, bo] = await Promise.all([peer({ nat: "strict" }), peer({ nat: "strict" })]);
  await meet(ada, bo, "Relayed");
  await server.kill();
  await expect(ada.banners).toContainText("The connection to your friend is broken");
  await bo.click("A1");
  await server.start();
  await ada.sees("E5", "A1");
  await ada.isConnected("Relayed");
});

test.describe(() => {
  test.use({ flags: [["--turn-secret", TURN_SECRET], { scope: "test" }] });

  test("coturn carries a game and a call between strict routers, one of which blocks UDP", async ({
    server,
    peer,
  }) => {
    const stopCoturn = await startCoturn();
    try {
      const living = { nat: "strict", devices: "allowed" } as const;
      const [ada, bo] = await Promise.all([peer(living), peer(living)]);
      bo.home.block("udp");
      await meet(ada, bo, "Via TURN");
      await ada.button("Call").click();
      await ada.button("Voice call").click();
      await bo.button("Accept").click();
      await expect(bo.page.locator(".call-status")).toHaveText("In a call");
      await server.kill();
      await playTurns(bo, ada, "A1 B2");
      await bo.isConnected("Via TURN");
    } finally {
      await stopCoturn();
    }
  });
});

test("Firefox plays and calls Chromium, and is relayed where its WebRTC is turned off", async ({
  peer,
  firefoxUser,
}) => {
  const [ada, bo] = await Promise.all([peer({ devices: "allowed" }), firefoxUser()]);
  await meet(ada, bo);
  await playTurns(bo, ada, "A1 B2");
  await bo.page.reload();
  await bo.isConnected("Direct");
  await bo.button("Call").click();
  await bo.button("Video call").click();
  await ada.button("Accept").click();
  for (const { page } of [ada, bo])
    await expect
      .poll(() => page.locator("video[data-own=false]").evaluate((video) => video.videoWidth))
      .toBeGreaterThan(0);
  await bo.button("Hang up").click();
  await playTurns(bo, ada, "A2 B3");
  await bo.sees("E5 B2 B3", "A1 A2");

  const cy = await firefoxUser({ "media.peerconnection.enabled": false });
  await ada.open(await cy.invite());
  await Promise.all([ada, cy].map((one) => one.isConnected("Relayed")));
});
