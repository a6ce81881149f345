import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { earlyTheme } from "./earlyTheme.ts";
import { manifests } from "./manifests.ts";
import { precompress } from "./precompress.ts";
import { release } from "./release.ts";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // Relative to the page's <base>, so that one build works under any sub-path.
  base: "./",
  cacheDir: "../node_modules/.vite",
  plugins: [earlyTheme(), manifests(), release(), precompress()],
  server: { proxy: { "/api": { target: "http://127.0.0.1:8080", ws: true } } },
});
