import { effect } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAdvice } from "../../advice/useAdvice";
import { ImportOnDemand } from "../../archive/importing/ImportOnDemand";
import { CoreError, type CoreProblem } from "../../core/load";
import { explain, t } from "../../i18n/language";
import { ReloadButton } from "../../offline/ReloadButton";
import { playingBehind } from "../../room/playingBehind";
import { Link } from "../../shell/Link";
import { LoadingScreen, MessageScreen } from "../../shell/MessageScreen";
import { query, readdress, route, setQuery } from "../../shell/router";
import { type Problem, problemOf } from "../../wire/http";
import { NoCore } from "../NoCore";
import { Sides } from "../Sides";
import { Viewer } from "../Viewer";
import { About } from "./About";
import { CopyOffer } from "./CopyOffer";
import { Head } from "./Head";
import { readPlace } from "./place";
import { StudyBanners } from "./StudyBanners";
import { Sitting } from "./sitting";
import "./page.css";

/** The page of one game or study. */
export function GameScreen() {
  return (
    <>
      <Game />
      <ImportOnDemand />
    </>
  );
}

function Game() {
  const [opened, setOpened] = useState<Sitting | Problem | CoreProblem | Error | null>(null);
  useLayoutEffect(() => {
    const shown = route.peek();
    if (shown.page !== "game") return;
    Sitting.open(shown.game, readPlace(query.peek()))
      .catch((error: unknown) => (error instanceof CoreError ? error.problem : problemOf(error)))
      .then(setOpened, setOpened);
  }, []);

  if (opened === null) return <LoadingScreen text={t().common.loading} />;
  if (opened instanceof Error) throw opened;
  return opened instanceof Sitting ? <OpenGame sitting={opened} /> : <Unopened problem={opened} />;
}

function OpenGame({ sitting }: { sitting: Sitting }) {
  useLayoutEffect(() => sitting.begin(), [sitting]);
  useLayoutEffect(() => keepAddress(sitting), [sitting]);
  const advice = useAdvice(sitting.analysis, playingBehind.value ? "withheld" : "offered");
  return (
    <>
      <Viewer
        analysis={sitting.analysis}
        head={<Head sitting={sitting} />}
        sides={<Sides analysis={sitting.analysis} card={sitting.card.value} />}
        about={
          <>
            {advice.about}
            <About sitting={sitting} />
          </>
        }
        advice={advice.panel}
        sketch={advice.sketch}
        shortcuts={advice.shortcuts}
        banners={<StudyBanners sitting={sitting} />}
      />
      {sitting.offer.value && <CopyOffer sitting={sitting} />}
    </>
  );
}

/** The address follows what is open and the move shown, and adds no step for Back. A plain link stays plain until a move. */
function keepAddress(sitting: Sitting): () => void {
  const address = () => ({ id: sitting.id.value, path: sitting.path.value });
  let written = address();
  return effect(() => {
    const next = address();
    const shown = route.peek();
    // Another page may have taken the address, just before this one is taken down.
    if (next.path === written.path || shown.page !== "game" || shown.game !== written.id) return;
    if (next.id === written.id) setQuery(sitting.place.peek());
    else readdress(next.path);
    written = next;
  });
}

function Unopened({ problem }: { problem: Problem | CoreProblem }) {
  const { missing } = t().viewer;
  if (problem === "not_built" || problem === "unsupported") return <NoCore problem={problem} />;
  if (problem === "unknown_game") {
    return (
      <MessageScreen title={missing.title} text={missing.text}>
        <Link to="archive" class="button primary">
          {missing.toArchive}
        </Link>
      </MessageScreen>
    );
  }
  return (
    <MessageScreen title={t().shell.notLoadedTitle} text={explain(problem)}>
      <ReloadButton label={t().common.retry} />
    </MessageScreen>
  );
}
