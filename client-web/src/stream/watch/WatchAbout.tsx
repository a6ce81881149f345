import { FolderPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { library, newGame } from "../../saved/library";
import { Link } from "../../shell/Link";
import { boardPath } from "../../shell/paths";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/fields";
import type { Analysis } from "../../viewer/analysis";
import { Facts } from "../../viewer/Facts";
import type { LiveFeed } from "../feed";

interface WatchAboutProps {
  feed: LiveFeed;
  analysis: Analysis;
  inHostsLook: boolean;
  setInHostsLook(on: boolean): void;
}

/** The kind of game, what a viewer's own moves do, and the way to keep the game. */
export function WatchAbout({ feed, analysis, inHostsLook, setInHostsLook }: WatchAboutProps) {
  const [copy, setCopy] = useState<{ id: string; revision: number } | null>(null);
  const revision = analysis.revision.value;
  const { stream } = t();

  async function keep(): Promise<void> {
    const game = newGame(analysis.notebook.record(), { shown: analysis.stop.peek().id });
    await library.put(game);
    setCopy({ id: game.id, revision });
  }

  return (
    <>
      <Facts header={analysis.header}>
        <p class="quiet">{feed.mayEdit.value ? stream.news.given : stream.tryAlone}</p>
      </Facts>
      <div class="viewer-ways watch-ways card">
        <Switch label={stream.hostsLook} on={inHostsLook} onChange={setInHostsLook} />
        <Button
          class="plain"
          icon={FolderPlus}
          disabled={copy?.revision === revision}
          onPress={() => void keep()}
        >
          {stream.keep}
        </Button>
        <p class="quiet" role="status">
          {copy && <Link to={boardPath(copy.id)}>{stream.openCopy}</Link>}
        </p>
      </div>
    </>
  );
}
