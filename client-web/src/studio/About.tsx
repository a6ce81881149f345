import { Download, ImageDown, Swords, Tag, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { DownloadPosition } from "../board/picture/DownloadPosition";
import { t } from "../i18n/language";
import { SERVERLESS } from "../offline/serverless";
import { ExportGames } from "../saved/ExportGames";
import { PlayFromHere } from "../setup/PlayFromHere";
import { Link } from "../shell/Link";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { KeyList } from "../ui/KeyList";
import { Facts } from "../viewer/Facts";
import type { Setup } from "../wire/generated";
import type { Desk } from "./desk";
import { NameGame } from "./NameGame";

/** The kind of game, the ways on from the board, and the keys that a host needs first. */
export function About({ desk }: { desk: Desk }) {
  const [playing, setPlaying] = useState<Setup | null>(null);
  const [dialog, setDialog] = useState<"name" | "export" | "picture" | null>(null);
  const { id, analysis } = desk.game.value;
  const label = desk.label.value;
  const { onward } = analysis.scene.value;
  const { studio, viewer, position, saved } = t();
  const close = () => setDialog(null);
  const keys = [
    { keys: ["37", "↵"], does: studio.keys.number },
    { keys: ["/", "h8", "↵"], does: studio.keys.point },
    { keys: ["Delete"], does: studio.keys.takeBack },
    { keys: ["←", "→"], does: studio.keys.step },
    { keys: ["↑", "↓"], does: viewer.branches.title },
    { keys: ["?"], does: studio.keys.all },
  ];
  return (
    <>
      <Facts header={analysis.header} />
      <div class="viewer-ways card">
        <Button class="plain" icon={Tag} disabled={!label} onPress={() => setDialog("name")}>
          {saved.label}
        </Button>
        <Button class="plain" icon={Download} disabled={!label} onPress={() => setDialog("export")}>
          {studio.export}
        </Button>
        <Button
          class="plain"
          icon={ImageDown}
          disabled={analysis.header.game.board.kind !== "grid"}
          onPress={() => setDialog("picture")}
        >
          {viewer.about.picture}
        </Button>
        {!SERVERLESS && (
          <Button class="plain" icon={Swords} disabled={!onward} onPress={() => setPlaying(onward)}>
            {position.playFromHere}
          </Button>
        )}
        <Link to="local" class="button plain">
          <Users />
          {studio.local}
        </Link>
      </div>
      <div class="studio-keys card">
        <KeyList shortcuts={keys} />
      </div>
      {playing && (
        <PlayFromHere setup={playing} chart={analysis.surface?.chart} onClose={() => setPlaying(null)} />
      )}
      {dialog === "name" && <NameGame id={id} onClose={close} />}
      {dialog === "export" && <ExportGames ids={[id]} name={label?.name || undefined} onClose={close} />}
      {dialog === "picture" && (
        <Dialog title={viewer.about.picture} onClose={close}>
          <DownloadPosition name={`tengen-board-${analysis.stop.value.number}`} />
        </Dialog>
      )}
    </>
  );
}
