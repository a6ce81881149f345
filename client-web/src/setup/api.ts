import { asDevice } from "../wire/device";
import type { CheckedSetup, CreatedRoom, CreateRoom } from "../wire/generated";
import { RequestError, request } from "../wire/http";
import type { Objection, SetupJudge } from "./judge";
import { withPassword } from "./password";

export const serverJudge: SetupJudge = {
  check: (terms) => ask("check", terms),
  scatter: (wanted) => ask("scatter", wanted),
};

/** Gives the fields of a request that are good for only one attempt. */
export type Fresh = () => Promise<Partial<CreateRoom>>;

export function createRoom(body: CreateRoom, fresh?: Fresh): Promise<CreatedRoom> {
  return withPassword("room", (password) =>
    asDevice(async (device) =>
      request("POST", "rooms", { body: { ...body, ...(await fresh?.()), password }, device }),
    ),
  );
}

/** A refusal is an ordinary answer here, and comes whole, with the points at fault. */
async function ask(path: string, body: object): Promise<CheckedSetup | Objection> {
  try {
    return await request<CheckedSetup>("POST", `setups/${path}`, { body });
  } catch (error) {
    if (error instanceof RequestError) return { code: error.problem, problem: error.detail };
    throw error;
  }
}
