import { siteUrl } from "../shell/router";
import { asDevice } from "../wire/device";
import type {
  CheckedSetup,
  CheckSetup,
  CreatedRoom,
  CreateRoom,
  Refusal,
  Scatter,
  SetupError,
} from "../wire/generated";
import { type Problem, request } from "../wire/http";

const TIMEOUT_MS = 15_000;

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
  return asDevice((device) => request("POST", "rooms", { body, device }));
}

/** A refusal is an ordinary answer here, and comes whole, with the points at fault. */
async function ask(path: string, body: object): Promise<CheckedSetup | Objection> {
  try {
    const response = await fetch(siteUrl(`api/setups/${path}`), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      // JSON would turn an empty field's NaN into null, for which the server puts in a default.
      body: JSON.stringify(body, (_, value: unknown) => (Number.isNaN(value) ? -1 : value)),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { game, code, problem }: Partial<CheckedSetup & Refusal> = await response.json();
    return response.ok && game ? { game } : { code: code ?? "unreachable", problem };
  } catch {
    return { code: "unreachable" };
  }
}
