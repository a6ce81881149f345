import { BrickWall, FolderOpen, Maximize, Palette, Plus, Shell } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { ownLook, toggleCoordinates } from "../look/current";
import { LookDialog } from "../look/LookDialog";
import { Tool } from "../viewer/Tools";

interface ToolbarProps {
  settingUp: boolean;
  /** Whether its game can have walls and portals. */
  hasTerrain: boolean;
  newGame(): void;
  games(): void;
  setUp(): void;
  boardOnly(): void;
}

/** What can be done to the board as a whole. */
export function Toolbar({ settingUp, hasTerrain, newGame, games, setUp, boardOnly }: ToolbarProps) {
  const [styling, setStyling] = useState(false);
  const text = t().studio;
  const spiral = ownLook.value.coordinates === "spiral";
  return (
    <>
      <fieldset class="viewer-tools studio-tools" aria-label={text.title}>
        <Tool icon={Plus} name={text.newGame.name} hint={`${text.newGame.title} (N)`} onPress={newGame} />
        <Tool icon={FolderOpen} name={text.games.name} hint={text.games.hint} onPress={games} />
        <Tool
          icon={BrickWall}
          name={text.setUp.name}
          hint={`${text.setUp.hint} (S)`}
          pressed={settingUp}
          disabled={!hasTerrain}
          onPress={setUp}
        />
        <Tool
          icon={Shell}
          name={text.coordinates.name}
          hint={`${text.coordinates.hint} (.)`}
          pressed={spiral}
          onPress={toggleCoordinates}
        />
        <Tool icon={Palette} name={text.look} hint={t().settings.look} onPress={() => setStyling(true)} />
        <Tool
          icon={Maximize}
          name={text.boardOnly.name}
          hint={`${text.boardOnly.hint} (F)`}
          onPress={boardOnly}
        />
      </fieldset>
      {styling && <LookDialog onClose={() => setStyling(false)} />}
    </>
  );
}
