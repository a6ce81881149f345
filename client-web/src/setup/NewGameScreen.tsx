import { useComputerGame } from "../computer/useComputerGame";
import { t } from "../i18n/language";
import { useTab } from "../shell/useTab";
import { useRootMark } from "../ui/useRootMark";
import { gameOf } from "./draft";
import { lastChoices, useRememberedForm } from "./lastChoices";
import { RoomFields, useRoomChoices } from "./RoomFields";
import { sideIn } from "./SideField";
import { openRoom } from "./startGame";
import { TermsForm } from "./TermsForm";

/** The page for setting up any game in a room. */
export function NewGameScreen() {
  const text = t().setup;
  useTab(text.title);
  useRootMark("setup");
  const form = useRememberedForm();
  const choices = useRoomChoices();
  const { visibility, name } = choices;
  const game = gameOf(form.draft.value);
  const { opponent } = lastChoices.current.value;
  const side = sideIn(game, lastChoices.current.value.side);
  const computerGame = useComputerGame();
  const open = opponent === "computer" ? computerGame.open : openRoom;

  return (
    <div class="setup-page stack">
      <h1>{text.title}</h1>
      <TermsForm
        form={form}
        submitLabel={opponent === "computer" && side !== "none" ? t().computer.play : text.create}
        onSubmit={(terms) => open({ ...terms, side, visibility, name })}
      >
        <RoomFields
          game={game}
          choices={choices}
          side={side}
          onSide={(chosen) => lastChoices.update({ side: chosen })}
          opponent={opponent}
          onOpponent={(chosen) => lastChoices.update({ opponent: chosen })}
        />
      </TermsForm>
      {computerGame.dialog}
    </div>
  );
}
