import { computed, signal } from "@preact/signals";
import { inSpiral, onPaper } from "../look/pageLook";
import { preferences } from "../settings/preferences";
import { DEFAULT_LANGUAGE } from "../shell/site";
import type { Problem } from "../wire/http";
import type { FirstMessages, Messages } from "./en";
import { LANGUAGES, type Language, pickLanguage } from "./languages";
import { timeUntil } from "./timeAgo";

/** Null until `followLanguage` resolves, before which nothing is drawn. */
const loaded = signal<{ language: Language; messages: FirstMessages } | null>(null);
/** A language that a page has taken from its address, in place of the visitor's. */
export const borrowedLanguage = signal<string | null>(null);
const wanted = computed(() =>
  pickLanguage([
    borrowedLanguage.value ?? "",
    preferences.current.value.language ?? "",
    ...navigator.languages,
    DEFAULT_LANGUAGE,
  ]),
);
let wantsLazy = false;

/** A new object for each language, theme and kind of coordinates, so that remembered text can depend on it alone. */
const worded = computed((): FirstMessages => {
  if (!loaded.value) throw new Error("No language has been loaded.");
  const { messages } = loaded.value;
  const { common } = messages;
  void inSpiral.value;
  return { ...messages, common: onPaper.value ? { ...common, side: common.sideOnPaper } : common };
});

/** The strings of the current language. A component that calls this follows a change of language. */
export function t(): Messages {
  // languages.test.ts holds the other sections to the screens that wait for them.
  return worded.value as Messages;
}

export function currentLanguage(): Language {
  return loaded.value?.language ?? wanted.value;
}

/** A plain sentence for a failure, also one with a code from a later release. */
export function explain(problem: Problem): string {
  if (typeof problem === "object") {
    const { reached, retry } = t().limits;
    const { name, most, wait_seconds } = problem.limit;
    if (!Object.hasOwn(reached, name)) return explain(problem.code);
    return `${reached[name](most)} ${retry(timeUntil(wait_seconds, currentLanguage()))}`;
  }
  return Object.hasOwn(t().problems, problem) ? t().problems[problem] : t().common.unexpected;
}

/**
 * Keeps the language in step with the setting. Resolves once the first one is ready. English stands in
 * for one that cannot be had, and without that too this never resolves.
 */
export function followLanguage(): Promise<void> {
  return new Promise((ready) =>
    wanted.subscribe(async (language) => {
      const isWanted = () => language === wanted.peek();
      await load(language, isWanted);
      if (isWanted() && !loaded.peek()) await load("en", () => !loaded.peek());
      if (loaded.peek()) ready();
    }),
  );
}

/** Fetches the sections of `en/lazy.ts`, for this language and for any that is chosen later. */
export async function loadLazyStrings(): Promise<void> {
  wantsLazy = true;
  const language = loaded.peek()?.language ?? wanted.peek();
  const { lazy } = await LANGUAGES[language].loadLazy();
  const now = loaded.peek();
  if (now?.language === language) loaded.value = { language, messages: { ...now.messages, ...lazy } };
}

async function load(language: Language, isStillWanted: () => boolean): Promise<void> {
  try {
    const first = await LANGUAGES[language].load();
    const rest = wantsLazy ? (await LANGUAGES[language].loadLazy()).lazy : undefined;
    if (!isStillWanted()) return;
    loaded.value = { language, messages: { ...first, ...rest } };
    document.documentElement.lang = language;
  } catch {
    // If a file cannot be fetched, the page stays in the language that it has.
  }
}
