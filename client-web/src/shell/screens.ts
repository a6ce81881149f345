/** Every page but a room's is fetched when it is wanted, so that a table waits for none of them. */

import { type LazyScreen, lazy } from "./lazy";
import type { Route } from "./routes";

export const SCREENS: Record<Exclude<Route["page"], "room" | "not-found">, LazyScreen> = {
  home: lazy(async () => (await import("../home/HomeScreen")).HomeScreen, { strings: false }),
  board: lazy(async () => (await import("../studio/StudioScreen")).StudioScreen),
  "how-to-play": lazy(async () => (await import("../learn/LearnScreen")).LearnScreen),
  new: lazy(async () => (await import("../setup/NewGameScreen")).NewGameScreen),
  local: lazy(async () => (await import("../local/LocalScreen")).LocalScreen),
  peer: lazy(async () => (await import("../peer/PeerScreen")).PeerScreen),
  pairing: lazy(async () => (await import("../peer/PairingScreen")).PairingScreen),
  live: lazy(async () => (await import("../live/LiveScreen")).LiveScreen),
  "live/top": lazy(async () => (await import("../live/TopGameScreen")).TopGameScreen),
  archive: lazy(async () => (await import("../archive/PublicScreen")).PublicScreen),
  "archive/position": lazy(async () => (await import("../positions/PositionScreen")).PositionScreen),
  "my-games": lazy(async () => (await import("../archive/mine/MyGamesScreen")).MyGamesScreen),
  privacy: lazy(async () => (await import("../privacy/PrivacyScreen")).PrivacyScreen),
  game: lazy(async () => (await import("../viewer/page/GameScreen")).GameScreen),
  overlay: lazy(async () => (await import("../overlay/OverlayScreen")).OverlayScreen),
  watch: lazy(async () => (await import("../stream/watch/WatchScreen")).WatchScreen),
};

export function fetchScreen({ page }: Route): void {
  if (page !== "room" && page !== "not-found") SCREENS[page].fetch();
}
