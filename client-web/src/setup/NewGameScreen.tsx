import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { openRoom } from "../home/startGame";
import { t } from "../i18n/language";
import { NameField } from "../settings/NameField";
import { preferences } from "../settings/preferences";
import { useTab } from "../shell/useTab";
import { asOneOf, stored } from "../storage/stored";
import { Choices } from "../ui/fields";
import { site } from "../wire/api";
import type { Visibility } from "../wire/generated";
import { problemOf } from "../wire/http";
import { type LastChoices, readChoices, SIDES, VISIBILITIES } from "./choices";
import { ALL_RULES } from "./draft";
import { SetupForm } from "./form";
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
  const [name, setName] = useState(preferences.current.peek().name);
  const [hostDefault, setHostDefault] = useState<Visibility>();
  // Not remembered: a game meant for a friend must not be public because the last one was.
  const [visibility = hostDefault, setVisibility] = useState<Visibility>();
  const { side } = lastChoices.current.value;

  useLayoutEffect(() => {
    // The link has had its say. Left in the address, it would undo a later choice on a reload.
    history.replaceState(history.state, "", location.pathname);
    return form.draft.subscribe((draft) => lastChoices.update(draft));
  }, [form]);

  useEffect(() => {
    // Without an answer nothing is shown as chosen, and the server applies its default.
    site().then(({ default_visibility }) => setHostDefault(default_visibility), problemOf);
  }, []);

  return (
    <div class="setup-page stack">
      <h1>{text.title}</h1>
      <TermsForm
        form={form}
        submitLabel={text.create}
        onSubmit={(terms) => openRoom({ ...terms, side, visibility, name })}
      >
        <Choices<LastChoices["side"]>
          label={text.colour}
          options={SIDES.map((value) => ({ value, label: <SideLabel side={value} /> }))}
          value={side}
          hint={sideHint(side, form)}
          onChange={(chosen) => lastChoices.update({ side: chosen })}
        />
        <Choices
          label={t().live.whoCanWatch}
          options={VISIBILITIES.map((value) => ({ value, label: t().live.visibility[value].name }))}
          value={visibility}
          hint={visibilityHint(visibility, side)}
          onChange={setVisibility}
        />
        {side !== "none" && <NameField name={name} onChange={setName} />}
      </TermsForm>
    </div>
  );
}

function SideLabel({ side }: { side: LastChoices["side"] }) {
  if (typeof side === "string") return <>{side === "none" ? t().setup.noSeat : t().setup.random}</>;
  return (
    <>
      <StoneIcon side={side} />
      {t().common.side(side)}
    </>
  );
}

function sideHint(side: LastChoices["side"], form: SetupForm): string {
  const { rules, opening } = form.draft.value;
  const hints = t().setup.sideHints;
  if (side === "none") return hints.none;
  if (rules === "omok") return hints.omok;
  return opening === "swap2" ? hints.swap2 : hints.free;
}

function visibilityHint(visibility: Visibility | undefined, side: LastChoices["side"]): string | undefined {
  if (visibility === "public" && side === "none") return t().live.publicToWatch;
  return visibility && t().live.visibility[visibility].meaning;
}
