/** People in homes of their own, who reach the server and each other only through their routers. */

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname } from "node:path";
import {
  type Browser,
  type BrowserContextOptions,
  test as base,
  chromium,
  expect,
  firefox,
} from "@playwright/test";
import { Watch } from "../support/fixtures";
import { Person } from "../support/person";
import { Server } from "../support/server";
import { Home, type Nat, PUBLIC } from "./home";

export { expect };

export interface Living {
  name?: string;
  nat?: Nat;
  /** Makes the site count as https, and says what the person answers when asked for their devices. */
  devices?: "allowed" | "refused";
  context?: BrowserContextOptions;
}

export class Peer extends Person {
  home: Home;
  /** The server, by the name that this person knows it under. */
  site: string;

  get sign() {
    return this.page.locator(".peer-sign");
  }

  async isConnected(way: "Direct" | "Via TURN" | "Relayed") {
    await expect(this.sign).toHaveText(`Connected · ${way}`);
  }

  /** Presses "Play peer to peer", and returns the link. */
  async invite() {
    await this.page.goto(this.site);
    await this.page.getByRole("link", { name: "Play peer to peer", exact: true }).click();
    return this.link("Invite link");
  }

  async open(link: string) {
    await this.page.goto(this.site + new URL(link).pathname);
  }

  async inAnotherTab() {
    return Object.assign(new Peer(await this.page.context().newPage()), { home: this.home, site: this.site });
  }

  async say(text: string) {
    const field = this.page.getByLabel("Message", { exact: true });
    await field.fill(text);
    await field.press("Enter");
  }

  get chat() {
    return this.page.locator(".chat-line p");
  }
}

interface Fixtures {
  flags: string[];
  server: Server;
  /** Someone with a Chromium in a home of their own. */
  peer(living?: Living): Promise<Peer>;
  /** Someone with a Firefox, and no router. */
  firefoxUser(preferences?: Record<string, boolean>): Promise<Peer>;
  watch: Watch;
}

/** Browsers trust such a name as they do https. */
const TRUSTED = "tengen.localhost";

/** Tall enough for the chat to be open. */
const VIEWPORT = { viewport: { width: 1200, height: 820 } };

export const test = base.extend<Fixtures>({
  flags: [[], { option: true }],

  server: async ({ flags }, use) => {
    if (!networkInterfaces().outside) throw new Error("Run these with: npm run test:peers");
    const server = new Server(PUBLIC);
    await server.start("--stun-listen", `${PUBLIC}:0`, "--rate-limits", "on", ...flags);
    await use(server);
    await server.dispose();
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  watch: async ({}, use) => {
    const watch = new Watch();
    await use(watch);
    expect(watch.faults).toEqual([]);
  },

  peer: async ({ server, watch, launchOptions }, use, info) => {
    const made: { home: Home; browser: Browser }[] = [];
    await use(async ({ name = "", nat = "usual", devices, context } = {}) => {
      const home = await Home.build(info.parallelIndex, nat);
      const executablePath = info.outputPath(`chromium-${home.prefix.split(" ").at(-1)}`);
      const real = launchOptions.executablePath ?? chromium.executablePath();
      mkdirSync(dirname(executablePath), { recursive: true });
      writeFileSync(executablePath, `#!/bin/sh\nexec ${home.prefix} '${real}' "$@"\n`, { mode: 0o755 });
      const site = devices ? server.url.replace(PUBLIC, TRUSTED) : server.url;
      const media = [
        `--host-resolver-rules=MAP ${TRUSTED}* ${PUBLIC}`,
        "--use-fake-device-for-media-stream=device-count=3",
        `--use-fake-ui-for-media-stream${devices === "refused" ? "=deny" : ""}`,
      ];
      const browser = await chromium.launch({
        executablePath,
        args: [...launchOptions.args, ...(devices ? media : [])],
      });
      made.push({ home, browser });
      const person = new Peer(await watch.open(browser, { ...VIEWPORT, ...named(site, name), ...context }));
      await person.page.context().addInitScript(spy);
      return Object.assign(person, { home, site });
    });
    for (const { home, browser } of made) {
      await browser.close();
      home.dispose();
    }
  },

  firefoxUser: async ({ server, watch }, use) => {
    const browsers: Browser[] = [];
    await use(async (preferences) => {
      const executablePath =
        process.env.FIREFOX ||
        execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"]).toString().trim();
      const firefoxUserPrefs = {
        "media.navigator.streams.fake": true,
        "media.navigator.permission.disabled": true,
        "dom.securecontext.allowlist": PUBLIC,
        ...preferences,
      };
      const browser = await firefox.launch({
        channel: "moz-firefox",
        executablePath,
        args: [],
        firefoxUserPrefs,
      });
      browsers.push(browser);
      const person = new Peer(await watch.open(browser, { ...VIEWPORT, reducedMotion: undefined }));
      await person.page.context().addInitScript(spy);
      return Object.assign(person, { site: server.url });
    });
    for (const browser of browsers) await browser.close();
  },
});

/** Connects two people, and starts Omok with the first as Black. The second is to move. */
export async function meet(black: Peer, white: Peer, way: Parameters<Peer["isConnected"]>[0] = "Direct") {
  const link = await black.invite();
  await white.open(link);
  await Promise.all([black, white].map((one) => one.isConnected(way)));
  await black.button(/^New game/).click();
  await Promise.all([black, white].map((one) => one.sees("E5", "")));
  return link;
}

/** The name, and 9×9 as the last board chosen. */
function named(origin: string, name: string) {
  const localStorage = [
    { name: "tengen.preferences", value: JSON.stringify({ name }) },
    { name: "tengen.newGame", value: JSON.stringify({ size: 9 }) },
  ];
  return { storageState: { cookies: [], origins: [{ origin, localStorage }] } };
}

/** Shows a test the page's connections, its devices and what it sends on its sockets. `tamper` changes what a channel sends. */
function spy() {
  if (!window.RTCPeerConnection) return;
  const seen = {
    connections: [],
    sounds: [],
    tracks: [],
    socketed: [],
    channel: null,
    tamper: (text) => text,
  };
  window.seen = seen;
  const watching = (kind, list) =>
    new Proxy(kind, {
      construct(target, args) {
        list.push(new target(...args));
        return list.at(-1);
      },
    });
  window.RTCPeerConnection = watching(RTCPeerConnection, seen.connections);
  window.Audio = watching(Audio, seen.sounds);
  const capture = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
  if (capture) {
    navigator.mediaDevices.getUserMedia = async (wish) => {
      const stream = await capture(wish);
      seen.tracks.push(...stream.getTracks());
      return stream;
    };
  }
  const [onChannel, onSocket] = [RTCDataChannel.prototype.send, WebSocket.prototype.send];
  RTCDataChannel.prototype.send = function (data) {
    seen.channel = this;
    onChannel.call(this, seen.tamper(data));
  };
  WebSocket.prototype.send = function (data) {
    seen.socket = this;
    seen.socketed.push(data);
    onSocket.call(this, data);
  };
}
