import { asDevice } from "../wire/device";
import type {
  CheckedSetup,
  CheckSetup,
  CreatedRoom,
  CreateRoom,
  Scatter,
  SetupError,
} from "../wire/generated";
import { type Problem, RequestError, request } from "../wire/http";
import { withPassword } from "./password";

/** Why the server would not take a set-up, or that it could not be asked. */
export interface Objection {
  code: Problem;
  problem?: SetupError | undefined;
}

export function checkSetup(body: CheckSetup): Promise<CheckedSetup | Objection> {
  return ask("check", body);
}

export function scatter(body: Scatter): Promise<CheckedSetup | Objection> {
  return ask("scatter", body);
}

export function createRoom(body: CreateRoom): Promise<CreatedRoom> {
  return withPassword("room", (password) =>
    asDevice((device) => request("POST", "rooms", { body: { ...body, password }, device })),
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
