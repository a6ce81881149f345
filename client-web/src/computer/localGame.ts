import { localComputerPath } from "../local/address";
import type { Computer, CreateRoom } from "../wire/generated";

/** The path of the same game on this device. */
export function pathOnDevice({ game, clock, side, name }: CreateRoom, computer: Computer): string {
  return localComputerPath({
    ...computer,
    game,
    ...(clock && { clock }),
    side: typeof side === "number" ? side : undefined,
    name,
  });
}
