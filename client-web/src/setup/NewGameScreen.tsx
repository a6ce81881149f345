import { useLayoutEffect, useState } from "preact/hooks";
import { openRoom } from "../home/startGame";
import { t } from "../i18n/language";
import { useTab } from "../shell/useTab";
import { asOneOf, stored } from "../storage/stored";
import { readChoices } from "./choices";
import { ALL_RULES, gameOf } from "./draft";
import { SetupForm } from "./form";
import { RoomFields, useRoomChoices } from "./RoomFields";
import { TermsForm } from "./TermsForm";

const lastChoices = stored("newGame", readChoices);

/** The page for setting up any game. It opens as it was left, with the game that `?rules=` names. */
export function NewGameScreen() {
  const text = t().setup;
  useTab(text.title);
  const [form] = useState(() => {
    const { side, ...draft } = lastChoices.current.peek();
    const linked = asOneOf(new URLSearchParams(location.search).get("rules"), ALL_RULES);
    return new SetupForm({ ...draft, rules: linked ?? draft.rules });
  });
  const choices = useRoomChoices();
  const { visibility, name } = choices;
  const { side } = lastChoices.current.value;

  useLayoutEffect(() => {
    // The link has had its say. Left in the address, it would undo a later choice on a reload.
    history.replaceState(history.state, "", location.pathname);
    return form.draft.subscribe((draft) => lastChoices.update(draft));
  }, [form]);

  return (
    <div class="setup-page stack">
      <h1>{text.title}</h1>
      <TermsForm
        form={form}
        submitLabel={text.create}
        onSubmit={(terms) => openRoom({ ...terms, side, visibility, name })}
      >
        <RoomFields
          game={gameOf(form.draft.value)}
          choices={choices}
          side={side}
          onSide={(chosen) => lastChoices.update({ side: chosen })}
        />
      </TermsForm>
    </div>
  );
}
