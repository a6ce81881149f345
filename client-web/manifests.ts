import type { Plugin } from "vite";
import { home as enHome } from "./src/i18n/en/home.ts";
import { offline as en } from "./src/i18n/en/offline.ts";
import { home as koHome } from "./src/i18n/ko/home.ts";
import { offline as ko } from "./src/i18n/ko/offline.ts";
import { home as viHome } from "./src/i18n/vi/home.ts";
import { offline as vi } from "./src/i18n/vi/offline.ts";

/** `--page` in the light theme. */
const PAGE_COLOUR = "#f5f2ec";

const WORDS = {
  en: { title: enHome.title, pages: en.pages },
  vi: { title: viHome.title, pages: vi.pages },
  ko: { title: koHome.title, pages: ko.pages },
};

/** Writes the app's manifest in each language. The program adds the site's name and the icons. */
export function manifests(): Plugin {
  return {
    name: "manifests",
    apply: "build",
    generateBundle() {
      for (const [lang, { title, pages }] of Object.entries(WORDS)) {
        const manifest = {
          lang,
          description: title,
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
