import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Bundles a source file of the client as one script that is no module. */
export async function classicScript(path: string): Promise<string> {
  const input = fileURLToPath(new URL(path, import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: { write: false, rolldownOptions: { input, output: { format: "iife" } } },
  });
  if (!("output" in built)) throw new Error(`${path} did not build as one file.`);
  return built.output[0].code;
}
