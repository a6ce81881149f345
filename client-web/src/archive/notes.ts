/** What a reader of files has to say, in the page's language. */

import { t } from "../i18n/language";
import type { FileFault, FileRules, RecordNote } from "../wire/generated";
import { countText, rulesName } from "./words";

export const FILE_RULES: readonly FileRules[] = ["freestyle", "standard", "renju", "omok", "free", "go"];

export function noteText(note: RecordNote): string {
  const { notes } = t().files;
  switch (note.kind) {
    case "assumed_rules": {
      const known = FILE_RULES.find((rules) => rules === note.rules);
      return notes.rules(known ? rulesName(known) : note.rules);
    }
    case "assumed_size":
      return notes.size(`${note.size}×${note.size}`);
    case "assumed_encoding":
      return notes.encoding(note.encoding);
    case "dropped_portals":
      return notes.portals(note.count);
    case "oblong":
      return notes.oblong(`${note.width}×${note.height}`);
    case "damaged_text":
      return notes.damaged;
    case "early_end":
      return notes.earlyEnd(note.line);
    case "cut_short":
      return notes.cutShort;
    case "dropped_properties":
      return notes.properties(note.names.join(", "));
    case "signed":
      return notes.signed(note.key);
  }
}

/** Such as "Game 3 · Line 12, column 4". Empty for a fault of the whole file. */
export function faultPlace({ game, place }: FileFault): string {
  const { files } = t();
  const parts = game === null ? [] : [files.game(countText(game))];
  if (place) parts.push("byte" in place ? files.byte(place.byte) : files.line(place.line, place.column));
  return parts.join(" · ");
}
