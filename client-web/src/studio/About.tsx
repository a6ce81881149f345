import { ImageDown, Swords, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { DownloadPosition } from "../board/picture/DownloadPosition";
import { t } from "../i18n/language";
import { SERVERLESS } from "../offline/serverless";
import { PlayFromHere } from "../setup/PlayFromHere";
import { Link } from "../shell/Link";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Facts } from "../viewer/Facts";
import type { Setup } from "../wire/generated";
import type { Desk } from "./desk";

/** The kind of game, how to call a move, and the ways on from the board. */
export function About({ desk }: { desk: Desk }) {
  const [playing, setPlaying] = useState<Setup | null>(null);
  const [picturing, setPicturing] = useState(false);
  const { analysis } = desk;
  const { onward } = analysis.scene.value;
  const { studio, viewer, position } = t();
  return (
    <>
      <Facts header={analysis.header}>
        <p class="quiet studio-tip">{studio.tip}</p>
      </Facts>
      <div class="viewer-ways card">
        <Link to="local" class="button plain">
          <Users />
          {studio.local}
        </Link>
        {!SERVERLESS && (
          <Button class="plain" icon={Swords} disabled={!onward} onPress={() => setPlaying(onward)}>
            {position.playFromHere}
          </Button>
        )}
        <Button class="plain" icon={ImageDown} onPress={() => setPicturing(true)}>
          {viewer.about.picture}
        </Button>
      </div>
      {playing && <PlayFromHere setup={playing} onClose={() => setPlaying(null)} />}
      {picturing && (
        <Dialog title={viewer.about.picture} onClose={() => setPicturing(false)}>
          <DownloadPosition name={`tengen-board-${analysis.stop.value.number}`} />
        </Dialog>
      )}
    </>
  );
}
