import type { Fields } from "../storage/stored";

/** What another page has sent, if it is a JSON object. Nothing more can be assumed of it. */
export function fieldsIn(text: unknown): Fields | null {
  try {
    return typeof text === "string" ? fieldsOf(JSON.parse(text)) : null;
  } catch {
    return null;
  }
}

export function fieldsOf(value: unknown): Fields | null {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? { ...value } : null;
}
