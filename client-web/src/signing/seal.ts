/** Signs exports as Gomoku Board does. The core checks signatures, so that needs no secure origin. */

import type { PublicKey } from "./publicKeys";

export interface OwnKey {
  /** No script can read it, this site's included. */
  privateKey: CryptoKey;
  publicKey: PublicKey;
}

export async function makeKey(): Promise<OwnKey> {
  const pair = await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, false, [
    "sign",
    "verify",
  ]);
  const { x = "", y = "" } = await crypto.subtle.exportKey("jwk", pair.publicKey);
  return { privateKey: pair.privateKey, publicKey: { kty: "EC", crv: "P-256", x, y } };
}

/** r and then s, in padded base64. */
export async function signatureOf(text: string, { privateKey }: OwnKey): Promise<string> {
  const message = new TextEncoder().encode(text);
  const bytes = await crypto.subtle.sign({ name: "ECDSA", hash: "SHA-256" }, privateKey, message);
  return btoa(String.fromCharCode(...new Uint8Array(bytes)));
}

/** Adds `signature` to an export, and leaves the rest of its text as it is. */
export async function seal(file: string, key: OwnKey): Promise<string> {
  const value = await signatureOf(JSON.stringify(JSON.parse(file)), key);
  const signature = JSON.stringify({ alg: "ECDSA-P256-SHA256", publicKey: key.publicKey, value });
  return `${file.slice(0, file.lastIndexOf("}"))},"signature":${signature}}\n`;
}
