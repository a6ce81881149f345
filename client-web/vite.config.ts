import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { earlyScript } from "./earlyScript.ts";
import { manifests } from "./manifests.ts";
import { precompress } from "./precompress.ts";
import { release } from "./release.ts";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // Relative to the page's <base>, so that one build works under any sub-path.
  base: "./",
  cacheDir: "../node_modules/.vite",
  plugins: [earlyScript(), manifests(), release(), precompress()],
  build: {
    // Every browser that can draw the page preloads modules itself.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // Left alone, what the table shares with other pages would come in many small files, each a round trip.
        codeSplitting: {
          groups: [
            { name: "index", tags: ["$initial"] },
            { name: "table", test: /room\/Inside\.tsx$/ },
            { name: "surface", test: /surface\/SurfaceBoard\.tsx$/ },
          ],
        },
      },
    },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8080", ws: true } } },
});
