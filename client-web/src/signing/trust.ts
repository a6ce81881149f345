/** The keys whose signatures this browser's user has chosen to trust. */

import { stored } from "../storage/stored";
import { isCode, type NamedKey } from "./publicKeys";

export const KEY_NAME_MAX_CHARS = 40;

export type Signer = { trust: "own" | "unknown" } | { trust: "trusted"; name: string };

/** Each key's name, by its code. */
const names = stored("trusted-keys", (fields): Record<string, string | undefined> => {
  const isKey = (field: [string, unknown]): field is [string, string] =>
    isCode(field[0]) && typeof field[1] === "string";
  return Object.fromEntries(Object.entries(fields).filter(isKey));
});

export function trustedKeys(): NamedKey[] {
  return Object.entries(names.current.value).map(([code, name = ""]) => ({ code, name }));
}

/** A key that comes again with no name keeps the one that it has. */
export function trust(keys: readonly NamedKey[]): void {
  const known = names.current.peek();
  const nameOf = ({ code, name }: NamedKey) =>
    [...name.trim()].slice(0, KEY_NAME_MAX_CHARS).join("") || (known[code] ?? "");
  names.update(Object.fromEntries(keys.map((key) => [key.code, nameOf(key)])));
}

export function distrust(code: string): void {
  names.update({ [code]: undefined });
}

export function signerOf(code: string, ownCode: string | undefined): Signer {
  if (code === ownCode) return { trust: "own" };
  const name = names.current.value[code];
  return name === undefined ? { trust: "unknown" } : { trust: "trusted", name };
}
