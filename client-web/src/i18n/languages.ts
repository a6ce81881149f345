import { en, type Messages } from "./en";

export const LANGUAGES = {
  en: { name: "English", load: async () => en },
  vi: { name: "Tiếng Việt", load: async () => (await import("./vi")).vi },
  ko: { name: "한국어", load: async () => (await import("./ko")).ko },
} satisfies Record<string, { name: string; load: () => Promise<Messages> }>;

export type Language = keyof typeof LANGUAGES;

/** The first of some language tags, such as `ko-KR`, that the site speaks. English if there is none. */
export function pickLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? "en";
}
