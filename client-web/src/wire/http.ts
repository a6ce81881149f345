import { siteUrl } from "../shell/router";
import type { Refusal, SetupError } from "./generated";
import { causeOf, type Problem, problemIn } from "./problem";

const TIMEOUT_MS = 15_000;

export type { Problem };

export class RequestError extends Error {
  constructor(
    readonly problem: Problem,
    /** What is wrong with a set-up, with the points at fault. */
    readonly detail?: SetupError,
  ) {
    super(causeOf(problem));
  }
}

/** The cause of a failed request. Any other error is a fault of the page, and is thrown on. */
export function problemOf(error: unknown): Problem {
  if (error instanceof RequestError) return error.problem;
  throw error;
}

export interface RequestOptions {
  body?: object;
  bearer?: string | undefined;
  device?: string | undefined;
  /** Gives a good answer unparsed. */
  asText?: boolean;
}

/** Plain JSON would turn an empty field's NaN into null, for which a default is put in. */
export function jsonOf(body: object | string): string {
  return JSON.stringify(body, (_, value: unknown) => (Number.isNaN(value) ? -1 : value));
}

/** Calls the API, and throws a `RequestError` unless it succeeds. */
export async function request<Answer>(
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE",
  path: string,
  { body, bearer, device, asText }: RequestOptions = {},
): Promise<Answer> {
  let ok: boolean;
  let answer: unknown;
  try {
    const response = await fetch(siteUrl(`api/${path}`), {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(bearer && { Authorization: `Bearer ${bearer}` }),
        ...(device && { "Tengen-Device": device }),
      },
      body: body && jsonOf(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    ok = response.ok;
    const isJson = response.headers.get("Content-Type") === "application/json";
    if (ok && asText && isJson) answer = await response.text();
    else answer = response.status === 204 ? undefined : await response.json();
  } catch {
    // No answer, or one that is not JSON: a proxy's error page, or a Wi-Fi portal.
    throw new RequestError("unreachable");
  }
  if (ok) return answer as Answer;
  const refusal = answer as Partial<Refusal> | null;
  throw new RequestError(problemIn(refusal), refusal?.problem);
}
