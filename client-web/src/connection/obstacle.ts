import type { Code, Limit } from "../wire/generated";
import { type Problem, problemIn } from "../wire/problem";

const LIMITS: readonly Code[] = [
  "rate_limited",
  "too_many_rooms",
  "too_many_spectators",
  "too_many_studies",
  "too_many_connections",
];

/** The limit for which the server is turning a socket away, if that is what a message says. */
export function obstacleIn(message: {
  type: string;
  id?: unknown;
  code?: Code;
  limit?: Limit;
}): Problem | null {
  const { type, id, code } = message;
  return type === "refused" && id === null && code && LIMITS.includes(code) ? problemIn(message) : null;
}
