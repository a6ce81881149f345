import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "vite";
import { classicScript } from "./classicScript.ts";

const RELEASE_ID_CHARS = 10;

/** Makes a release of a build: names it in its page, and writes the service worker that keeps its files. */
export function release(): Plugin {
  return {
    name: "release",
    apply: "build",
    async writeBundle({ dir = "." }, bundle) {
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const files: Record<string, string> = {};
      for (const name of assets.sort()) {
        files[name] = `sha256-${sha256(await readFile(join(dir, name))).toString("base64")}`;
      }
      const page = await readFile(join(dir, "index.html"), "utf8");
      // Not every browser takes a module for a service worker.
      const [version, worker] = await Promise.all([programVersion(), classicScript("worker/main.ts")]);
      const content = JSON.stringify([version, page, files, worker]);
      const release = sha256(content).toString("hex").slice(0, RELEASE_ID_CHARS);

      const tags = `<meta name="release" content="${release}"><meta name="version" content="${version}">`;
      await writeFile(join(dir, "index.html"), page.replace("</head>", `  ${tags}\n  </head>`));
      await writeFile(join(dir, "sw.js"), `const BUILT=${JSON.stringify({ release, files })};\n${worker}`);
    },
  };
}

function sha256(content: string | Buffer): Buffer {
  return createHash("sha256").update(content).digest();
}

async function programVersion(): Promise<string> {
  const cargo = await readFile(new URL("../Cargo.toml", import.meta.url), "utf8");
  const version = /^version = "(.+)"/m.exec(cargo)?.[1];
  if (!version) throw new Error("Cargo.toml gives no version.");
  return version;
}
