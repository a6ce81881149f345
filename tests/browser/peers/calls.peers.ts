import { inspect } from "../support/inspect";
import { playTurns } from "../support/person";
import { expect, meet, type Peer, test } from "./world";

const ALLOWED = { devices: "allowed" } as const;

/** Seats two people in a room on the server, and returns its watch link. */
async function sitInRoom(black: Peer, white: Peer) {
  const invite = new URL(await black.create(black.site, { name: "Ada" }));
  await white.join(white.site + invite.pathname + invite.hash, "Bo");
  return invite.href;
}

async function call(caller: Peer, kind: "Voice call" | "Video call") {
  await caller.button("Call").click();
  await caller.button(kind).click();
}

function statusOf({ page }: Peer) {
  return page.locator("main .call-status").first();
}

/** What the latest connection has taken in: the energy of its sound, and its frames. */
function received({ page }: Peer) {
  return page.evaluate(async () => {
    const all = [...((await window.seen.connections.at(-1)?.getStats())?.values() ?? [])];
    const of = (kind) => all.find((stat) => stat.type === "inbound-rtp" && stat.kind === kind);
    return { sound: of("audio")?.totalAudioEnergy ?? 0, frames: of("video")?.framesDecoded ?? 0 };
  });
}

async function goesOn(person: Peer, what: "sound" | "frames") {
  const before = (await received(person))[what];
  await expect
    .poll(async () => (await received(person))[what])
    .toBeGreaterThan(before + (what === "sound" ? 0.01 : 3));
}

function sent({ page }: Peer) {
  return page.evaluate(() =>
    Object.fromEntries(
      window.seen.connections
        .at(-1)
        .getSenders()
        .flatMap(({ track }) =>
          track ? [[track.kind, { label: track.label, enabled: track.enabled }]] : [],
        ),
    ),
  );
}

/** How many of the tracks that the page has been given still hold a device. */
function devicesInUse({ page }: Peer) {
  return page.evaluate(() => window.seen.tracks.filter((track) => track.readyState === "live").length);
}

test("peers see and hear each other, choose their devices, mute and hang up", async ({ peer }) => {
  const [ada, bo] = await Promise.all([peer({ ...ALLOWED, name: "Ada" }), peer({ ...ALLOWED, name: "Bo" })]);
  await meet(ada, bo);
  await call(ada, "Video call");
  await expect(bo.banners).toContainText("Ada asks for a video call");
  await inspect(bo, "the ring");
  await bo.button("Voice only").click();
  await goesOn(ada, "sound");
  await goesOn(bo, "sound");
  await goesOn(bo, "frames");
  expect(Object.keys(await sent(bo))).toEqual(["audio"]);
  await bo.button("Turn the camera on").click();
  await goesOn(ada, "frames");
  await expect(ada.page.getByLabel("Camera: Bo")).toHaveJSProperty("paused", false);
  await playTurns(bo, ada, "A1 B2");

  await ada.button("Choose devices").click();
  await ada.page.getByRole("combobox", { name: "Microphone" }).selectOption({ label: "Fake Audio Input 2" });
  await ada.page.getByRole("combobox", { name: "Camera" }).selectOption({ label: "fake_device_2" });
  const [speaker] = await ada.page
    .getByRole("combobox", { name: "Speaker" })
    .selectOption({ label: "Fake Audio Output 2" });
  await expect
    .poll(() => sent(ada))
    .toMatchObject({ audio: { label: "Fake Audio Input 2" }, video: { label: "fake_device_2" } });
  await expect
    .poll(() => ada.page.evaluate(() => window.seen.sounds.map(({ sinkId, paused }) => [sinkId, paused])))
    .toEqual([[speaker, false]]);
  await ada.dialogButton("Close").click();
  await goesOn(bo, "frames");

  // As if it had been unplugged. No other camera takes its place.
  await bo.page.evaluate(() => window.seen.tracks.findLast(({ kind }) => kind === "video").onended());
  await expect(bo.banners).toContainText("No camera was found");
  expect(await devicesInUse(bo)).toBe(1);

  await ada.button("Turn the camera off").click();
  await expect(bo.page.getByLabel("Camera: Ada")).toHaveCount(0);
  expect(await devicesInUse(ada)).toBe(1);
  await inspect(ada, "a call");
  await ada.button("Mute").click();
  await expect(statusOf(bo)).toHaveText("Ada is muted");
  expect((await sent(ada)).audio.enabled).toBe(false);
  await bo.button("Hang up").click();
  await expect(ada.banners).toContainText("The call has ended");
  expect([await devicesInUse(ada), await devicesInUse(bo)]).toEqual([0, 0]);
  await playTurns(bo, ada, "A2 B3");
});

test("in a room no address is told until both agree, and the call follows them to their review", async ({
  peer,
}) => {
  const [ada, bo, watcher] = await Promise.all([peer(ALLOWED), peer(ALLOWED), peer(ALLOWED)]);
  await watcher.open(await sitInRoom(ada, bo));
  await expect(watcher.board).toBeVisible();
  await expect(watcher.button("Call")).toHaveCount(0);
  const connections = () =>
    Promise.all([ada, bo].map(({ page }) => page.evaluate(() => window.seen.connections.length)));

  await call(ada, "Voice call");
  await bo.button("Decline").click();
  await expect(ada.banners).toContainText("The call was declined");
  expect([await connections(), await devicesInUse(ada), await devicesInUse(bo)]).toEqual([[0, 0], 0, 0]);

  const otherTab = await ada.inAnotherTab();
  await otherTab.open(ada.page.url());
  await expect(otherTab.board).toBeVisible();
  await call(bo, "Voice call");
  await expect(otherTab.banners).toContainText("Bo asks for a voice call");
  await ada.button("Accept").click();
  await expect(otherTab.banners).toBeEmpty();
  await goesOn(ada, "sound");
  await expect(watcher.banners).toBeEmpty();

  await playTurns(bo, ada, "A1 B2");
  await bo.resign();
  await bo.button("Review together").click();
  await expect(bo.page).toHaveURL(/\/g\//);
  await bo.button("Call settings").click();
  await expect(bo.page.locator(".call-status")).toHaveText("In a call");
  await goesOn(bo, "sound");
  await bo.dialogButton("Close").click();
  await bo.page.getByRole("link", { name: "Tengen" }).click();
  await expect(ada.banners).toContainText("The call has ended");
  expect(await devicesInUse(bo)).toBe(0);
});

test("a call ends when its page no longer shows the table", async ({ peer }) => {
  const [ada, bo] = await Promise.all([peer(ALLOWED), peer(ALLOWED)]);
  await sitInRoom(ada, bo);
  await call(bo, "Voice call");
  await ada.button("Accept").click();
  await goesOn(ada, "sound");
  await bo.page.evaluate(() => location.assign(`#seat=${"0".repeat(32)}`));
  await expect(ada.banners).toContainText("The call has ended");
  expect([await devicesInUse(ada), await devicesInUse(bo)]).toEqual([0, 0]);
});

test("two who call each other at once are connected, and a call that loses its path finds it again", async ({
  peer,
}) => {
  const [ada, bo] = await Promise.all([peer(ALLOWED), peer(ALLOWED)]);
  await meet(ada, bo);
  await Promise.all([ada, bo].map((one) => one.button("Call").click()));
  await Promise.all([ada, bo].map((one) => one.button("Voice call").waitFor()));
  bo.home.block("all");
  await Promise.all([ada, bo].map((one) => one.button("Voice call").click()));
  await Promise.all([ada, bo].map((one) => expect(statusOf(one)).toHaveText("Calling…")));
  bo.home.unblock();
  await Promise.all([ada, bo].map((one) => expect(statusOf(one)).toHaveText("In a call")));

  bo.home.block("udp");
  await expect(statusOf(ada)).toHaveText("Connecting…");
  await playTurns(bo, ada, "A1 B2");
  bo.home.unblock();
  await expect(statusOf(ada)).toHaveText("In a call");
  await goesOn(ada, "sound");
});

test("a refused microphone and plain http are each explained, and the game goes on", async ({ peer }) => {
  const [ada, bo, cy] = await Promise.all([peer(ALLOWED), peer({ devices: "refused" }), peer()]);
  await meet(ada, bo);
  await call(bo, "Video call");
  await expect(bo.page.getByRole("alert")).toContainText("not allowed to use the microphone");
  await inspect(bo, "a refusal");
  await bo.dialogButton("Close").click();
  await playTurns(bo, ada, "A1 B2");
  await expect(ada.banners).toBeEmpty();

  await sitInRoom(ada, cy);
  await cy.button("Call").click();
  await expect(cy.page.getByRole("alert")).toContainText("this site uses plain http");
  await cy.dialogButton("Close").click();
  await call(ada, "Voice call");
  await expect(ada.banners).toContainText("The other player’s browser cannot make calls here");
  await playTurns(cy, ada, "A1 B2");
});
