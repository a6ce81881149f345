/** Public keys as Gomoku Board passes them around: a code, a public key file, and an allow-list. */

import { readAsUtf8 } from "../ui/readFile";
import { asFields } from "../wire/fields";

const PUBLIC_KEY = "gomoku-public-key";
const ALLOW_LIST = "gomoku-allowed-keys";
const CODE = /^A[g-z0-9_-][\w-]{42}$/;
const COORDINATE = /^[\w-]{43}$/;
/** Room for an allow-list of some thousands of keys. */
const MAX_FILE_BYTES = 1 << 20;

/** A point of P-256 as a JWK. Each coordinate is 32 bytes in unpadded base64url. */
export interface PublicKey {
  kty: "EC";
  crv: "P-256";
  x: string;
  y: string;
}

export interface NamedKey {
  code: string;
  /** Empty if it has none. */
  name: string;
}

export interface FoundKeys {
  keys: NamedKey[];
  /** The entries of an allow-list that are no key. */
  bad: number;
}

/** The compressed point: 2 or 3 for an even or an odd y, and then x. */
export function codeOf({ x, y }: Pick<PublicKey, "x" | "y">): string {
  const bytesOf = (text: string) => atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const compressed = String.fromCharCode(2 + (bytesOf(y).charCodeAt(31) % 2)) + bytesOf(x);
  return btoa(compressed).replaceAll("+", "-").replaceAll("/", "_");
}

export function isCode(text: string): boolean {
  return CODE.test(text);
}

/** The keys in a code or in either kind of file. Null if the text is none of them. */
export function findKeys(text: string): FoundKeys | null {
  const alone = keyOf({ code: text });
  if (alone) return { keys: [alone], bad: 0 };
  const file = asFields(parse(text));
  if (file.format === PUBLIC_KEY) {
    const key = keyOf(file);
    return key && { keys: [key], bad: 0 };
  }
  if (file.format !== ALLOW_LIST || !Array.isArray(file.keys)) return null;
  const keys = file.keys.flatMap((entry: unknown) => keyOf(asFields(entry)) ?? []);
  return { keys, bad: file.keys.length - keys.length };
}

/** Null also for a file that cannot be read. */
export async function findKeysIn(file: Blob): Promise<FoundKeys | null> {
  if (file.size > MAX_FILE_BYTES) return null;
  return readAsUtf8(file).then(
    (bytes) => findKeys(new TextDecoder().decode(bytes)),
    () => null,
  );
}

/** It needs a secure origin, as having a key does. */
export async function publicKeyFile(publicKey: PublicKey): Promise<string> {
  const digest = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode(`${publicKey.x}.${publicKey.y}`),
  );
  const words = new DataView(digest);
  const word = (index: number) =>
    words
      .getUint16(index * 2)
      .toString(16)
      .padStart(4, "0");
  const fingerprint = Array.from({ length: 8 }, (_, index) => word(index).toUpperCase()).join(" ");
  return JSON.stringify({ format: PUBLIC_KEY, version: 1, fingerprint, publicKey }, null, 2);
}

export function allowListFile(keys: readonly NamedKey[]): string {
  const entries = keys.map(({ code, name }) => ({ code, name: name || undefined }));
  return JSON.stringify({ format: ALLOW_LIST, keys: entries }, null, 2);
}

function keyOf({ code, publicKey, name }: Record<string, unknown>): NamedKey | null {
  const { crv, x, y } = asFields(publicKey);
  const isCoordinate = (value: unknown): value is string =>
    typeof value === "string" && COORDINATE.test(value);
  // A chat or a mail may have broken a code over lines.
  const given = typeof code === "string" ? code.replace(/\s/g, "") : undefined;
  const derived = crv === "P-256" && isCoordinate(x) && isCoordinate(y) ? codeOf({ x, y }) : undefined;
  const found = given ?? derived;
  if (found === undefined || !isCode(found) || (derived ?? found) !== found) return null;
  return { code: found, name: typeof name === "string" ? name.trim() : "" };
}

function parse(text: string): unknown {
  try {
    // A chat or a mail may have put words around it.
    return JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch {
    return null;
  }
}
