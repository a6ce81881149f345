/** The search that the address holds. Its fields have the API's names. */

import { query, setQuery } from "../../shell/router";
import type { Search } from "../api";

/** What the panel of filters sets. */
export const FILTERS = [
  "rules",
  "size",
  "result",
  "kind",
  "player",
  "from",
  "to",
  "min_moves",
  "max_moves",
] as const;

const OF_ANY_LIST = ["q", ...FILTERS] as const;
const OF_MY_GAMES = [...OF_ANY_LIST, "group", "hidden"] as const;

export type Filter = (typeof FILTERS)[number];
export type Field = (typeof OF_MY_GAMES)[number];

/** The field last typed in, and the address that it left. */
let typing: { field: Field; address: string } | null = null;

export function fieldValue(field: Field): string {
  return query.value.get(field) ?? "";
}

export function currentSearch(mine: boolean): Search {
  const search: Search = mine ? { mine: "true" } : {};
  for (const field of mine ? OF_MY_GAMES : OF_ANY_LIST) {
    const value = fieldValue(field).trim();
    if (value) search[field] = value;
  }
  if (search.from || search.to) search.utc_offset = String(-new Date().getTimezoneOffset());
  return search;
}

/** Whether it may leave out a game that its list would otherwise show. */
export function isNarrowed(search: Search): boolean {
  return OF_MY_GAMES.some((field) => search[field] && search[field] !== (field === "hidden" && "with"));
}

export function choose(field: Field, value: string): void {
  setQuery({ [field]: value }, "push");
}

/** All that is typed in one field makes one step for Back. */
export function type(field: Field, value: string): void {
  if (value === fieldValue(field)) return;
  const goesOn = typing?.field === field && typing.address === query.peek().toString();
  setQuery({ [field]: value }, goesOn ? "replace" : "push");
  typing = { field, address: query.peek().toString() };
}

export function clearSearch(): void {
  setQuery(Object.fromEntries(OF_MY_GAMES.map((field) => [field, null])), "push");
}
