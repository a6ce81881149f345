import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Sides } from "../viewer/Sides";
import { NAME_MAX_CHARS, type Side } from "../wire/generated";
import type { Desk } from "./desk";

/** The viewer's cards, on which a name can be written. */
export function NameCards({ desk }: { desk: Desk }) {
  return <Sides analysis={desk.analysis} saysTurn nameOf={(side) => <NameField desk={desk} side={side} />} />;
}

/** Enter and Escape give the keys back to the board. */
function NameField({ desk, side }: { desk: Desk; side: Side }) {
  const [typed, setTyped] = useState<string | null>(null);
  const name = desk.analysis.header.info.players[side]?.name ?? "";
  const colour = t().common.side(side);
  return (
    <label class="name-field">
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        maxLength={NAME_MAX_CHARS}
        aria-label={t().studio.nameOf(colour)}
        title={t().studio.nameOf(colour)}
        placeholder={colour}
        value={typed ?? name}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (isComposing) return;
          if (key === "Escape") currentTarget.value = name;
          if (key === "Escape" || key === "Enter") currentTarget.blur();
        }}
        onBlur={({ currentTarget: { value } }) => {
          if (typed !== null && value !== name) desk.namePlayer(side, value);
          setTyped(null);
        }}
      />
      <Pencil />
    </label>
  );
}
