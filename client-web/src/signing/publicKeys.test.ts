import { createPublicKey, ECDH, verify } from "node:crypto";
import { expect, test } from "vitest";
import { allowListFile, codeOf, findKeys, findKeysIn, publicKeyFile } from "./publicKeys";
import { makeKey, seal } from "./seal";

const keys = await Promise.all(Array.from({ length: 16 }, makeKey));
const [{ publicKey }, { publicKey: other }] = keys;
const code = codeOf(publicKey);

test("a key's code is its point as OpenSSL compresses it", () => {
  for (const { publicKey } of keys) {
    const point = Buffer.concat([
      Buffer.of(4),
      ...[publicKey.x, publicKey.y].map((it) => Buffer.from(it, "base64url")),
    ]);
    const compressed = ECDH.convertKey(point, "prime256v1", undefined, "base64url", "compressed");
    expect(codeOf(publicKey)).toBe(compressed);
    expect(findKeys(compressed)).toEqual({ keys: [{ code: compressed, name: "" }], bad: 0 });
  }
});

test("the secret half cannot be exported, and signs the compact JSON in the file's order", async () => {
  await expect(crypto.subtle.exportKey("jwk", keys[0].privateKey)).rejects.toThrow();
  const file = '{"version":1,"format":"gomoku-board","games":[\n{"name":"Cúp \\u0041 🎯}"}\n]}\n';
  const { signature, ...rest } = JSON.parse(await seal(file, keys[0]));
  expect(rest).toEqual(JSON.parse(file));
  expect(signature).toEqual({
    alg: "ECDSA-P256-SHA256",
    publicKey,
    value: expect.stringMatching(/^.{86}==$/),
  });
  const key = { key: createPublicKey({ key: publicKey, format: "jwk" }), dsaEncoding: "ieee-p1363" };
  const signed = '{"version":1,"format":"gomoku-board","games":[{"name":"Cúp A 🎯}"}]}';
  expect(verify("sha256", Buffer.from(signed), key, Buffer.from(signature.value, "base64"))).toBe(true);
});

test("a key is found in a broken line, in either file, and in a file from Notepad", async () => {
  const found = { keys: [{ code, name: "" }], bad: 0 };
  const file = await publicKeyFile(publicKey);
  for (const text of [
    ` ${code.slice(0, 20)}\r\n${code.slice(20)}\n`,
    file,
    `My key:\n${file}\nAn`,
    allowListFile(found.keys),
  ]) {
    expect(findKeys(text)).toEqual(found);
    for (const encoding of ["utf8", "utf16le"]) {
      expect(await findKeysIn(new Blob([Buffer.from(`\uFEFF${text}`, encoding)]))).toEqual(found);
    }
  }
});

test("what is no key is refused, and costs a list only that entry", () => {
  const wrong = ["", "null", "[]", code.slice(1), `B${code.slice(1)}`, '{"format":"gomoku-public-key"}'];
  expect(wrong.map(findKeys)).toEqual(wrong.map(() => null));
  const entries = [
    { publicKey, name: " An " },
    { code, publicKey: other },
    { code: 7 },
    null,
    { code: codeOf(other) },
  ];
  expect(findKeys(JSON.stringify({ format: "gomoku-allowed-keys", keys: entries }))).toEqual({
    keys: [
      { code, name: "An" },
      { code: codeOf(other), name: "" },
    ],
    bad: 3,
  });
});
