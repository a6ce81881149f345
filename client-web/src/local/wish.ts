/** Opening a room against the computer, from the form or from an address. */

import { sideCountOf } from "../board/surface";
import { readComputer } from "../computer/lastComputer";
import type { RawRooms } from "../core/room";
import { playJudge } from "../core/setups";
import type { Terms } from "../setup/form";
import type { Computer, Side } from "../wire/generated";
import type { ComputerWish } from "./address";
import { tidyLibrary } from "./keeper";
import { LocalRoom } from "./room";

/** Takes terms that a judge has accepted. Without a side of the game, lots are drawn. A name that is refused is left out. */
export async function openAgainst(
  core: RawRooms,
  terms: Terms,
  computer: Computer,
  { side, name }: { side: Side | undefined; name: string },
): Promise<LocalRoom> {
  await tidyLibrary(core);
  const sides = [...Array(sideCountOf(terms.game)).keys()];
  const own = sides.find((it) => it === side) ?? Math.floor(Math.random() * sides.length);
  const room = LocalRoom.open(core, terms, [own, computer]);
  room.rename(sides.map((seat) => (seat === own ? name : "")));
  return room;
}

/** Anything may stand in an address, so its fields are yet to be checked. */
export function readWish(text: string): ComputerWish {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** Null if the wish names no game that can be played. */
export async function grant(core: RawRooms, wish: ComputerWish): Promise<LocalRoom | null> {
  const asked = { game: wish.game, clock: wish.clock ?? { kind: "none" } } as Terms;
  const checked = await playJudge.check(asked);
  if ("code" in checked) return null;
  const person = { side: wish.side, name: typeof wish.name === "string" ? wish.name : "" };
  return openAgainst(core, { game: checked.game, clock: asked.clock }, readComputer({ ...wish }), person);
}
