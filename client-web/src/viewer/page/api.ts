import { roomKeys } from "../../room/keys";
import { roomBehind } from "../../room/wayBack";
import { asDevice, deviceSecret } from "../../wire/device";
import type { GameCard, GameId, OpenedStudy } from "../../wire/generated";
import { problemOf, type RequestOptions, request } from "../../wire/http";

export function fetchCard(id: GameId): Promise<GameCard> {
  return read(`games/${id}/card`);
}

/** As JSON text, which is what the core reads. */
export function fetchRecord(id: GameId): Promise<string> {
  return read(`games/${id}`, { asText: true });
}

/** This device's study of a game, which is made if it has none; or a new copy of a study. */
export async function studyOf(game: GameId): Promise<GameId> {
  return (
    await asDevice((device) =>
      request<OpenedStudy>("POST", "studies", { body: { game }, device, bearer: roomToken() }),
    )
  ).study;
}

/** Someone who has come from a private room opens its games by their token there. */
export function roomToken(): string | undefined {
  const room = roomBehind.peek();
  return room === undefined ? undefined : roomKeys(room).current.peek().token;
}

/** A browser that the server has forgotten can still read what anyone can. */
async function read<Answer>(path: string, options: RequestOptions = {}): Promise<Answer> {
  const bearer = roomToken();
  try {
    return await request("GET", path, { ...options, bearer, device: deviceSecret() });
  } catch (error) {
    if (problemOf(error) !== "bad_device") throw error;
    return request("GET", path, { ...options, bearer });
  }
}
