import { withPassword } from "../../setup/password";
import { asDevice, deviceSecret } from "../../wire/device";
import type { GameCard, GameId, OpenedStudy, ReplaceQuery } from "../../wire/generated";
import { problemOf, request } from "../../wire/http";
import { causeOf, type Problem } from "../../wire/problem";

export async function createBoard(): Promise<GameId> {
  const create = (password?: string) =>
    asDevice((device) => request<OpenedStudy>("POST", "live-boards", { body: { password }, device }));
  return (await withPassword("live", create)).study;
}

/** Whether the server still has a board, and as this device's. */
export async function ownsBoard(board: GameId): Promise<boolean> {
  try {
    return (await request<GameCard>("GET", `games/${board}/card`, { device: deviceSecret() })).mine !== null;
  } catch (error) {
    if (meansGone(problemOf(error))) return false;
    throw error;
  }
}

export async function replaceRecord(board: GameId, record: string, query: ReplaceQuery): Promise<void> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const options = { body: JSON.parse(record), device: deviceSecret() };
  await request("PUT", `live-boards/${board}/record?${search}`, options);
}

export async function deleteBoard(board: GameId): Promise<void> {
  try {
    await request("DELETE", `games/${board}`, { device: deviceSecret() });
  } catch (error) {
    if (!meansGone(problemOf(error))) throw error;
  }
}

export function meansGone(problem: Problem): boolean {
  return ["unknown_game", "not_holder", "bad_device"].includes(causeOf(problem));
}
