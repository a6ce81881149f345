import { type ReadonlySignal, signal } from "@preact/signals";
import { asFields, type Fields } from "../wire/fields";
import { KEY_PREFIX } from "./keyPrefix";

/** A JSON object in the browser's storage, shared live between tabs. */
export interface Stored<Shape> {
  readonly current: ReadonlySignal<Shape>;
  /** Changes some fields, and removes those set to undefined. Fields from a later release are kept. */
  update(changes: Partial<Shape>): void;
  /** Removes the key. */
  clear(): void;
}

/** True once the browser has refused to store something. */
export const storageRefused = signal(false);

/**
 * What localStorage refused, by key. It rides in the tab's history entry,
 * which outlives a reload even where all storage is blocked.
 */
export const unsaved: Record<string, Fields> = {};

const refreshers = new Map<string, () => void>();

/** Call once for each key. `parse` must make a whole value of anything, since storage may hold anything. */
export function stored<Shape>(name: string, parse: (fields: Fields) => Shape): Stored<Shape> {
  const key = KEY_PREFIX + name;
  const current = signal(parse(read(key)));
  const refresh = () => {
    current.value = parse(read(key));
  };
  refreshers.set(key, refresh);
  return {
    current,
    update(changes) {
      write(key, { ...read(key), ...changes });
      refresh();
    },
    clear() {
      write(key, undefined);
      refresh();
    },
  };
}

export function asText(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function asOneOf<Value>(value: unknown, allowed: readonly Value[]): Value | undefined {
  return allowed.find((candidate) => candidate === value);
}

function read(key: string): Fields {
  try {
    return unsaved[key] ?? asFields(JSON.parse(localStorage.getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

function write(key: string, fields: Fields | undefined): void {
  try {
    if (fields) localStorage.setItem(key, JSON.stringify(fields));
    else localStorage.removeItem(key);
    delete unsaved[key];
  } catch {
    unsaved[key] = fields ?? {};
    storageRefused.value = true;
  }
  if (storageRefused.peek()) history.replaceState({ unsaved }, "");
}

for (const [key, fields] of Object.entries(asFields(asFields(history.state).unsaved))) {
  unsaved[key] = asFields(fields);
  storageRefused.value = true;
}
addEventListener("storage", ({ key }) => key !== null && refreshers.get(key)?.());
addEventListener("popstate", () => storageRefused.peek() && history.replaceState({ unsaved }, ""));
