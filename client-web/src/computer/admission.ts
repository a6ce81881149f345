/** Being let in to the server's computer. */

import { site } from "../wire/api";
import type { KeyProof } from "../wire/generated";
import { type Problem, problemOf, RequestError } from "../wire/http";

/** Why the server's computer will not play, where the one on this device would. */
export type Hindrance = "computer_off" | "computer_busy" | "key_not_listed" | "unreachable";

const HINDRANCES: readonly Hindrance[] = ["computer_off", "computer_busy", "key_not_listed", "unreachable"];

/** What a request for a computer has to carry. It signs a challenge only if the host wants keys. */
export async function admission(): Promise<{ proof?: KeyProof }> {
  const { computer } = await site();
  if (computer === "off") throw new RequestError("computer_off");
  if (computer !== "keys") return {};
  const { prove } = await import("./proof").catch(() => {
    throw new RequestError("unreachable");
  });
  return { proof: await prove() };
}

/** Any other failure is thrown on. */
export function hindranceOf(error: unknown): Hindrance {
  const problem: Problem = problemOf(error);
  const hindrance = HINDRANCES.find((one) => one === problem);
  if (hindrance) return hindrance;
  throw error;
}
