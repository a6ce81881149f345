import { withPassword } from "../setup/password";
import { asDevice, deviceSecret } from "../wire/device";
import type { GameCard, GameFilter, GamePage, HoldingChange, Shelf, ShelfLink } from "../wire/generated";
import { request } from "../wire/http";

/** A filter as the address has it. The server says if a value makes no sense. */
export type Search = { [Field in keyof GameFilter | "limit"]?: string };

export const PAGE_GAMES = 30;

const NO_SHELF: Shelf = {
  games: 0,
  hidden: 0,
  groups: [],
  devices: 1,
  has_link: false,
  used: 0,
  used_bytes: 0,
};

/** `bearer` is a token or an invite of the room that the search names. */
export async function listGames(search: Search, cursor: string | null, bearer?: string): Promise<GamePage> {
  const device = deviceSecret();
  if (search.mine && device === undefined) return { games: [], next: null };
  const fields = new URLSearchParams({ limit: String(PAGE_GAMES), ...search, ...(cursor && { cursor }) });
  return request("GET", `games?${fields}`, { device, bearer });
}

export function changeGame(id: string, body: HoldingChange): Promise<GameCard> {
  return change(`games/${id}`, body);
}

export function deleteGame(id: string): Promise<void> {
  return request("DELETE", `games/${id}`, { device: deviceSecret() });
}

export function changeGroup(name: string, body: HoldingChange): Promise<void> {
  return change(`my/games/group?${new URLSearchParams({ name })}`, body);
}

export function deleteGroup(name: string): Promise<void> {
  return request("DELETE", `my/games/group?${new URLSearchParams({ name })}`, { device: deviceSecret() });
}

export async function fetchShelf(): Promise<Shelf> {
  const device = deviceSecret();
  return device === undefined ? NO_SHELF : request("GET", "my/games", { device });
}

export function makeLink(): Promise<ShelfLink> {
  return asDevice((device) => request("POST", "my/games/link", { device }));
}

export function unlink(): Promise<void> {
  return request("DELETE", "my/games/link", { device: deviceSecret() });
}

export function joinShelf(link: string): Promise<Shelf> {
  return asDevice((device) => request("POST", "my/games/join", { body: { link }, device }));
}

function change<Answer>(path: string, body: HoldingChange): Promise<Answer> {
  const send = (password?: string) =>
    request<Answer>("PATCH", path, { body: { ...body, password }, device: deviceSecret() });
  return body.published ? withPassword("publishing", send) : send();
}
