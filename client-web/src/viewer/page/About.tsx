import { BookOpen, CornerUpLeft, Download, Search, Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { DownloadPosition } from "../../board/picture/DownloadPosition";
import { t } from "../../i18n/language";
import { positionPath } from "../../positions/address";
import { PlayFromHere } from "../../setup/PlayFromHere";
import { Link } from "../../shell/Link";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Setup } from "../../wire/generated";
import { Facts } from "../Facts";
import { CopyLink } from "./CopyLink";
import type { Sitting } from "./sitting";

/** What is known of the game, and the ways on from it. */
export function About({ sitting }: { sitting: Sitting }) {
  return (
    <>
      <Facts header={sitting.analysis.header.value} />
      <Onward sitting={sitting} />
      <Keeping sitting={sitting} />
    </>
  );
}

/** What can be done with the position shown. */
function Onward({ sitting }: { sitting: Sitting }) {
  const [playing, setPlaying] = useState<Setup | null>(null);
  const { grid, scene } = sitting.analysis;
  const { onward, line, index } = scene.value;
  const steps = line.slice(0, index + 1).map(({ step }) => step);
  return (
    <div class="viewer-ways card">
      <Button class="plain" icon={Swords} disabled={!onward} onPress={() => setPlaying(onward)}>
        {t().position.playFromHere}
      </Button>
      <Link to={positionPath(grid, steps)} class="button plain">
        <Search />
        {t().viewer.about.findPosition}
      </Link>
      <CopyLink sitting={sitting} />
      {playing && <PlayFromHere setup={playing} onClose={() => setPlaying(null)} />}
    </div>
  );
}

/** What can be done with the game or the study as a whole. */
function Keeping({ sitting }: { sitting: Sitting }) {
  const [downloading, setDownloading] = useState(false);
  const card = sitting.card.value;
  const { study, viewer } = t();
  return (
    <div class="viewer-ways card">
      {card.origin && (
        <Link to={`g/${card.origin}`} class="button plain">
          <CornerUpLeft />
          {study.original}
        </Link>
      )}
      {card.kind !== "study" && (
        <Button
          class="plain"
          icon={BookOpen}
          busy={sitting.making.value === "asking"}
          onPress={() => void sitting.makeStudy()}
        >
          {study.yours}
        </Button>
      )}
      <Button class="plain" icon={Download} onPress={() => setDownloading(true)}>
        {viewer.about.download}
      </Button>
      {card.kind !== "study" && <p class="quiet">{study.unchanged}</p>}
      {downloading && (
        <Dialog title={viewer.about.download} onClose={() => setDownloading(false)}>
          <DownloadPosition name={`tengen-${card.id.slice(0, 8)}-${sitting.analysis.stop.value.number}`} />
        </Dialog>
      )}
    </div>
  );
}
