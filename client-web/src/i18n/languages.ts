import type { FirstMessages, LazyMessages } from "./en";
import { firstSpoken } from "./firstSpoken";

interface LanguageFiles {
  name: string;
  load(): Promise<FirstMessages>;
  loadLazy(): Promise<{ lazy: LazyMessages }>;
}

export const LANGUAGES = {
  en: { name: "English", load: async () => (await import("./en")).en, loadLazy: () => import("./en/lazy") },
  vi: {
    name: "Tiếng Việt",
    load: async () => (await import("./vi")).vi,
    loadLazy: () => import("./vi/lazy"),
  },
  ko: { name: "한국어", load: async () => (await import("./ko")).ko, loadLazy: () => import("./ko/lazy") },
} satisfies Record<string, LanguageFiles>;

export type Language = keyof typeof LANGUAGES;

/** The first of some language tags that the site speaks. English if there is none. */
export function pickLanguage(tags: readonly string[]): Language {
  return firstSpoken(tags, LANGUAGES) ?? "en";
}
