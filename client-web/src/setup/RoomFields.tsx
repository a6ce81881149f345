import { useEffect, useState } from "preact/hooks";
import { opensWithSwap2 } from "../board/surface";
import { ComputerFields } from "../computer/ComputerFields";
import { lastComputer } from "../computer/lastComputer";
import { t } from "../i18n/language";
import { NameField } from "../settings/NameField";
import { preferences } from "../settings/preferences";
import { Choices } from "../ui/fields";
import { site } from "../wire/api";
import type { Setup, Visibility } from "../wire/generated";
import { problemOf } from "../wire/http";
import { type LastChoices, OPPONENTS, VISIBILITIES } from "./choices";
import { SideField } from "./SideField";

export type OwnSide = LastChoices["side"];
export type Opponent = LastChoices["opponent"];

interface RoomChoices {
  name: string;
  visibility: Visibility | undefined;
  setName: (name: string) => void;
  setVisibility: (visibility: Visibility) => void;
}

/** The creator's name, and who can watch. */
export function useRoomChoices(): RoomChoices {
  const [name, setName] = useState(preferences.current.peek().name);
  const [hostDefault, setHostDefault] = useState<Visibility>();
  // Not remembered: a game meant for a friend must not be public because the last one was.
  const [visibility = hostDefault, setVisibility] = useState<Visibility>();
  useEffect(() => {
    // Without an answer nothing is shown as chosen, and the server applies its default.
    site().then(({ default_visibility }) => setHostDefault(default_visibility), problemOf);
  }, []);
  return { name, visibility, setName, setVisibility };
}

interface RoomFieldsProps {
  game: Setup;
  choices: RoomChoices;
  side: OwnSide;
  onSide: (side: OwnSide) => void;
  opponent: Opponent;
  onOpponent: (opponent: Opponent) => void;
}

/** What a new room needs besides its game and its clock. */
export function RoomFields({ game, choices, side, onSide, opponent, onOpponent }: RoomFieldsProps) {
  const text = t().computerAccess;
  const isComputer = opponent === "computer";
  return (
    <>
      <Choices
        label={text.opponent}
        options={OPPONENTS.map((value) => ({ value, label: text.opponents[value] }))}
        value={opponent}
        hint={isComputer && side !== "none" ? text.everyOther : undefined}
        onChange={onOpponent}
      />
      {isComputer && <ComputerFields value={lastComputer.current.value} onChange={lastComputer.update} />}
      <SideField
        game={game}
        others={["random", "none"]}
        value={side}
        hint={isComputer && side === "none" ? text.itself : sideHint(side, game)}
        onChange={onSide}
      />
      <Choices
        label={t().live.whoCanWatch}
        options={VISIBILITIES.map((value) => ({ value, label: t().live.visibility[value].name }))}
        value={choices.visibility}
        hint={visibilityHint(choices.visibility, side)}
        onChange={choices.setVisibility}
      />
      {side !== "none" && <NameField name={choices.name} onChange={choices.setName} />}
    </>
  );
}

function sideHint(side: OwnSide, game: Setup): string | undefined {
  const hints = t().setup.sideHints;
  if (side === "none") return hints.none;
  if (game.start) return undefined;
  if (game.rules === "omok") return hints.omok;
  return opensWithSwap2(game) ? hints.swap2 : hints.free;
}

function visibilityHint(visibility: Visibility | undefined, side: OwnSide): string | undefined {
  if (visibility === "public" && side === "none") return t().live.publicToWatch;
  return visibility && t().live.visibility[visibility].meaning;
}
