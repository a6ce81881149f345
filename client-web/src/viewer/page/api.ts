import { asDevice, deviceSecret } from "../../wire/device";
import type { GameCard, GameId } from "../../wire/generated";
import { problemOf, type RequestOptions, request } from "../../wire/http";

export function fetchCard(id: GameId): Promise<GameCard> {
  return read(`games/${id}/card`);
}

/** As JSON text, which is what the core reads. */
export function fetchRecord(id: GameId): Promise<string> {
  return read(`games/${id}`, { asText: true });
}

/** This device's study of a game or of another's study, which is made if it has none. */
export async function studyOf(game: GameId): Promise<GameId> {
  return (
    await asDevice((device) => request<{ study: GameId }>("POST", "studies", { body: { game }, device }))
  ).study;
}

/** A browser that the server has forgotten can still read what anyone can. */
async function read<Answer>(path: string, options: RequestOptions = {}): Promise<Answer> {
  try {
    return await request("GET", path, { ...options, device: deviceSecret() });
  } catch (error) {
    if (problemOf(error) !== "bad_device") throw error;
    return request("GET", path, options);
  }
}
