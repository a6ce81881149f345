/** The players' names, by seat. */

import { useState } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { explain, t } from "../i18n/language";
import { asText, stored } from "../storage/stored";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Note";
import { type Code, NAME_MAX_CHARS, type Seat, type View } from "../wire/generated";
import type { LocalRoom } from "./room";

export const lastNames = stored("local", ({ names }) => ({
  names: [0, 1, 2, 3].map((seat) => asText(Array.isArray(names) ? names[seat] : undefined) ?? ""),
}));

interface NameFieldsProps {
  names: readonly string[];
  /** The seat of each side. Null while the opening has yet to settle the colours. */
  seats: readonly Seat[] | null;
  focused?: Seat;
  /** The one seat that has a name, against the computer. */
  only?: Seat | null;
  onChange: (names: string[]) => void;
}

export function NameFields({ names, seats, focused, only, onChange }: NameFieldsProps) {
  return (
    <div class="local-names">
      {names.map(
        (name, seat) =>
          (only ?? seat) === seat && (
            <label key={seat} class="field">
              <span class="field-label">
                {seats && <StoneIcon side={seats.indexOf(seat)} />}
                {seats
                  ? t().local.nameOf(t().common.side(seats.indexOf(seat)))
                  : t().players.numbered(seat + 1)}
              </span>
              <input
                class="input"
                type="text"
                autocomplete="off"
                spellcheck={false}
                maxLength={NAME_MAX_CHARS}
                placeholder={t().common.optional}
                value={name}
                data-first-focus={seat === focused || undefined}
                onInput={(event) => onChange(names.with(seat, event.currentTarget.value))}
              />
            </label>
          ),
      )}
    </div>
  );
}

interface NamesDialogProps {
  room: LocalRoom;
  view: View;
  focused: Seat;
  onClose: () => void;
}

export function NamesDialog({ room, view, focused, onClose }: NamesDialogProps) {
  const [names, setNames] = useState(view.seats.map(({ name }) => name ?? ""));
  const [problem, setProblem] = useState<Code>();
  function save(event: Event): void {
    event.preventDefault();
    const refusal = room.rename(names);
    setProblem(refusal?.code);
    if (refusal) return;
    if (room.standing().person === null) lastNames.update({ names });
    onClose();
  }
  return (
    <Dialog title={t().local.names} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <NameFields
          names={names}
          seats={view.hints.opening ? null : view.game.seats}
          focused={focused}
          only={room.standing().person}
          onChange={setNames}
        />
        {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
        <div class="row fill">
          <Button onPress={onClose}>{t().common.cancel}</Button>
          <Button class="primary">{t().common.save}</Button>
        </div>
      </form>
    </Dialog>
  );
}
