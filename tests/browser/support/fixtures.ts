import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
} from "@playwright/test";
import { Network } from "./network";
import { Person } from "./person";
import { Server } from "./server";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** What Chromium itself logs about a refused request or a cut connection, both of which tests cause. */
const NETWORK_NOISE =
  /^Failed to load resource: (net::ERR_|the server responded with a status of (4|502|507))|^WebSocket connection to/;

/** The names under which the tests reach their own servers. */
const OWN_ADDRESS =
  /^(data:|(blob:)?https?:\/\/(127\.0\.0\.1|198\.51\.100\.1|(tengen\.)?localhost|tengen\.test):)/;

/** Opens pages in browsers of their own, and notes every console error, exception and request to a third party. */
export class Watch {
  readonly contexts: BrowserContext[] = [];
  readonly faults: string[] = [];

  async open(browser: Browser, options?: BrowserContextOptions) {
    const { faults } = this;
    const context = await browser.newContext({
      viewport: { width: 1024, height: 700 },
      locale: "en-GB",
      reducedMotion: "reduce",
      // A worker would download the whole client for every person.
      serviceWorkers: "block",
      ...options,
    });
    this.contexts.push(context);
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("dialog", (dialog) => faults.push(`A native dialog: ${dialog.message()}`));
    context.on("request", (request) => {
      if (!OWN_ADDRESS.test(request.url())) faults.push(`A request to a third party: ${request.url()}`);
    });
    context.on("console", (message) => {
      if (message.type() === "error" && !NETWORK_NOISE.test(message.text())) faults.push(message.text());
    });
    return context.newPage();
  }
}

interface Game {
  black: Person;
  white: Person;
  invite: string;
  room: string;
}

interface GameOptions {
  size?: number;
  black?: BrowserContextOptions;
  white?: BrowserContextOptions;
  /** White reaches the server through this. */
  network?: Network;
}

interface Fixtures {
  /** What the server starts with. Playwright wants a list as `[list, { scope: "test" }]`. */
  flags: string[];
  server: Server;
  network: Network;
  /**
   * A person with a browser of their own.
   * Any console error, CSP violation, exception or request to a third party fails the test.
   */
  person(options?: BrowserContextOptions): Promise<Person>;
  /** Ada has created a room and plays Black; Bo has joined it, and is to move. */
  game(options?: GameOptions): Promise<Game>;
}

export const test = base.extend<Fixtures>({
  flags: [[], { option: true }],

  server: async ({ flags }, use) => {
    const server = new Server();
    await server.start(...flags);
    await use(server);
    await server.dispose();
  },

  network: async ({ server }, use) => {
    const network = new Network(server.port);
    await network.start();
    await use(network);
    network.dispose();
  },

  person: async ({ browser }, use) => {
    const watch = new Watch();
    await use(async (options) => new Person(await watch.open(browser, options)));
    await Promise.all(watch.contexts.map((context) => context.close()));
    expect(watch.faults).toEqual([]);
  },

  game: async ({ server, person }, use) => {
    await use(async (options = {}) => {
      const [black, white] = await Promise.all([person(options.black), person(options.white)]);
      const invite = await black.create(server.url, { size: options.size, name: "Ada" });
      await white.join(invite.replace(server.url, options.network?.url ?? server.url), "Bo");
      await expect(black.board).toBeVisible();
      return { black, white, invite, room: black.room };
    });
  },
});
