import { BookOpen, CornerUpLeft, Download, ImageDown, Search, Swords } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { audienceText } from "../../archive/cardWords";
import { ExportDialog } from "../../archive/exporting/ExportDialog";
import { DownloadPosition } from "../../board/picture/DownloadPosition";
import { t } from "../../i18n/language";
import { positionPath } from "../../positions/address";
import { PlayFromHere } from "../../setup/PlayFromHere";
import { Link } from "../../shell/Link";
import { gamePath } from "../../shell/paths";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Note } from "../../ui/Note";
import type { GameCard, Setup } from "../../wire/generated";
import { problemOf } from "../../wire/http";
import { Facts } from "../Facts";
import { fetchCard, roomToken } from "./api";
import { CopyLink } from "./CopyLink";
import type { Sitting } from "./sitting";

/** What is known of the game, and the ways on from it. */
export function About({ sitting }: { sitting: Sitting }) {
  return (
    <>
      <Facts header={sitting.analysis.header} />
      <Onward sitting={sitting} />
      <Keeping sitting={sitting} />
    </>
  );
}

/** What can be done with the position shown. */
function Onward({ sitting }: { sitting: Sitting }) {
  const [playing, setPlaying] = useState<Setup | null>(null);
  const { grid, scene, header, surface } = sitting.analysis;
  const { onward, line, index } = scene.value;
  const steps = line.slice(0, index + 1).map(({ step }) => step);
  const mine = useUnlistedOwn(sitting.card.value);
  return (
    <div class="viewer-ways card">
      <Button class="plain" icon={Swords} disabled={!onward} onPress={() => setPlaying(onward)}>
        {t().position.playFromHere}
      </Button>
      {header.classic && (
        <Link to={positionPath(grid, steps, mine)} class="button plain">
          <Search />
          {t().viewer.about.findPosition}
        </Link>
      )}
      <CopyLink sitting={sitting} />
      {playing && <PlayFromHere setup={playing} chart={surface?.chart} onClose={() => setPlaying(null)} />}
    </div>
  );
}

/** Whether only a search of My games finds the game. No search finds a study, so its original decides. */
function useUnlistedOwn(card: GameCard): boolean {
  const [original, setOriginal] = useState<GameCard | null>(null);
  useEffect(() => {
    if (card.origin) fetchCard(card.origin).then(setOriginal, problemOf);
  }, [card.origin]);
  const { mine, access } = original ?? card;
  return mine !== null && access !== "public";
}

/** What can be done with the game or the study as a whole. */
function Keeping({ sitting }: { sitting: Sitting }) {
  const [downloading, setDownloading] = useState<"record" | "picture" | null>(null);
  const card = sitting.card.value;
  const { study, viewer, exporting } = t();
  return (
    <div class="viewer-ways card">
      {card.origin && (
        <Link to={gamePath(card.origin)} class="button plain">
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
          {study.open}
        </Button>
      )}
      <Button class="plain" icon={Download} onPress={() => setDownloading("record")}>
        {exporting.title}
      </Button>
      <Button
        class="plain"
        icon={ImageDown}
        disabled={card.game.board.kind !== "grid"}
        onPress={() => setDownloading("picture")}
      >
        {viewer.about.picture}
      </Button>
      {card.kind !== "study" && <p class="quiet">{study.unchanged}</p>}
      {card.mine?.published && card.access !== "public" && <p class="quiet">{audienceText(card)}</p>}
      {downloading === "record" && (
        <ExportDialog
          what={{ game: sitting.id.value, bearer: roomToken() }}
          onClose={() => setDownloading(null)}
        >
          {sitting.saving.value !== null && sitting.saving.value !== "saved" && (
            <Note>{study.notInExport}</Note>
          )}
        </ExportDialog>
      )}
      {downloading === "picture" && (
        <Dialog title={viewer.about.picture} onClose={() => setDownloading(null)}>
          <DownloadPosition name={`tengen-${card.id.slice(0, 8)}-${sitting.analysis.stop.value.number}`} />
        </Dialog>
      )}
    </div>
  );
}
