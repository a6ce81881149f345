import { computed, signal } from "@preact/signals";
import { preferences } from "../settings/preferences";
import type { Problem } from "../wire/http";
import { en, type Messages } from "./en";
import { LANGUAGES, type Language, pickLanguage } from "./languages";

const loaded = signal<{ language: Language; messages: Messages }>({ language: "en", messages: en });
const wanted = computed(() =>
  pickLanguage([preferences.current.value.language ?? "", ...navigator.languages]),
);

/** The strings of the current language. A component that calls this follows a change of language. */
export function t(): Messages {
  return loaded.value.messages;
}

export function currentLanguage(): Language {
  return loaded.value.language;
}

/** A plain sentence for a failure, also one with a code from a later release. */
export function explain(problem: Problem): string {
  return Object.hasOwn(t().problems, problem) ? t().problems[problem] : t().common.unexpected;
}

/** Keeps the language in step with the setting. Resolves once the first one is ready. */
export function followLanguage(): Promise<void> {
  return new Promise((ready) => wanted.subscribe((language) => void load(language).then(ready)));
}

async function load(language: Language): Promise<void> {
  // If the file cannot be fetched, the page stays in the language that it has.
  const messages = await LANGUAGES[language].load().catch(() => null);
  if (!messages || language !== wanted.peek()) return;
  loaded.value = { language, messages };
  document.documentElement.lang = language;
}
