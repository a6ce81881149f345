import type { Plugin } from "vite";
import { offline as en } from "./src/i18n/en/offline.ts";
import { offline as ko } from "./src/i18n/ko/offline.ts";
import { offline as vi } from "./src/i18n/vi/offline.ts";

/** `--page` in the light theme. */
const PAGE_COLOUR = "#f5f2ec";

/** Writes the app's manifest in each language. The program adds the site's name and the icons. */
export function manifests(): Plugin {
  return {
    name: "manifests",
    apply: "build",
    generateBundle() {
      for (const [lang, { lead, pages }] of Object.entries({ en, vi, ko })) {
        const manifest = {
          lang,
          description: lead,
          start_url: "./",
          scope: "./",
          display: "standalone",
          background_color: PAGE_COLOUR,
          theme_color: PAGE_COLOUR,
          categories: ["games"],
          shortcuts: Object.entries(pages).map(([page, { name, summary }]) => ({
            name,
            description: summary,
            url: `./${page}`,
          })),
        };
        this.emitFile({
          type: "asset",
          fileName: `manifests/${lang}.json`,
          source: JSON.stringify(manifest),
        });
      }
    },
  };
}
