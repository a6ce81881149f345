import { ownKey } from "../signing/ownKey";
import { codeOf } from "../signing/publicKeys";
import { signatureOf } from "../signing/seal";
import { CHALLENGE_PREFIX, type Challenge, type KeyProof } from "../wire/generated";
import { RequestError, request } from "../wire/http";

/** Shows that this browser holds its key. The prefix is the page's own, so no server can have an export signed. */
export async function prove(): Promise<KeyProof> {
  const key = await ownKey();
  if (typeof key === "string") throw new RequestError("key_not_listed");
  const { challenge } = await request<Challenge>("POST", "challenges");
  const signature = await signatureOf(CHALLENGE_PREFIX + challenge, key);
  return { key: codeOf(key.publicKey), challenge, signature };
}
