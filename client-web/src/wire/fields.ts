/** JSON of which nothing is known, as from storage, a file or another page. */

export type Fields = Record<string, unknown>;

export function fieldsOf(value: unknown): Fields | null {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? { ...value } : null;
}

export function asFields(value: unknown): Fields {
  return fieldsOf(value) ?? {};
}

/** Null unless it is the text of a JSON object. */
export function fieldsIn(text: unknown): Fields | null {
  try {
    return typeof text === "string" ? fieldsOf(JSON.parse(text)) : null;
  } catch {
    return null;
  }
}
