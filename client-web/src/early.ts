/**
 * A small script of its own, which runs before the page is drawn and while the main one is still on its way.
 * A dark page must not begin as a white one, and a slow network should fetch everything at once.
 */

import { startAhead } from "./connection/headStart";
import { firstSpoken } from "./i18n/firstSpoken";
import { SERVERLESS } from "./offline/serverless";
import { helloWith, roomSocketUrl } from "./room/greeting";
import type { RoomKeys } from "./room/keys";
import { keysFromFragment } from "./room/links";
import { routeOf } from "./shell/routes";
import { BASE_PATH, DEFAULT_LANGUAGE } from "./shell/site";
import { KEY_PREFIX } from "./storage/keyPrefix";

/** What the build has written into this script's tag. */
export interface EarlyFiles {
  languages: Record<string, string>;
  table: string[];
  /** For a board that is not square. */
  surface: string[];
}

const files: EarlyFiles = JSON.parse(document.currentScript?.dataset.files ?? "");
const route = routeOf(location.pathname.slice(BASE_PATH.length));
const { dataset } = document.documentElement;
if (route.page === "overlay") {
  dataset.overlay = "";
} else {
  const { theme, language } = peek<{ theme: unknown; language: unknown }>("preferences");
  if (typeof theme === "string") dataset.theme = theme;
  const spoken = firstSpoken([String(language), ...navigator.languages, DEFAULT_LANGUAGE], files.languages);
  preload(files.languages[spoken ?? "en"] ?? "");
}
if (route.page === "room" && !SERVERLESS) greetRoom(route.room);

function greetRoom(room: string): void {
  const held = peek<RoomKeys>(`room.${room}`);
  const keys = { ...held, ...keysFromFragment(location.hash, held) };
  const socket = startAhead(roomSocketUrl(room), helloWith(keys));
  if (keys.invite && !keys.token && !keys.watching) return;
  files.table.forEach(preload);
  const onWelcome = ({ data }: MessageEvent) => /"neighbours":/.test(data) && files.surface.forEach(preload);
  socket.addEventListener("message", onWelcome, { once: true });
}

function preload(href: string): void {
  const kind = href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
  document.head.append(Object.assign(document.createElement("link"), { ...kind, crossOrigin: "", href }));
}

/** Unchecked, since all of this is a guess that the main script puts right. */
function peek<Shape>(name: string): Partial<Shape> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY_PREFIX + name) ?? "{}") };
  } catch {
    return {};
  }
}
