import { Bot } from "lucide-preact";
import { ImportOnDemand } from "../archive/importing/ImportOnDemand";
import { lastComputer } from "../computer/lastComputer";
import { pathOnDevice } from "../computer/localGame";
import { t } from "../i18n/language";
import { CopyStatus } from "../offline/CopyStatus";
import { InstallHint } from "../offline/InstallHint";
import { OfflineLinks } from "../offline/OfflineLinks";
import { SERVERLESS } from "../offline/serverless";
import { UpdateNote } from "../offline/UpdateOffer";
import { useServerAway } from "../offline/useServerAway";
import { GameCards } from "../setup/GameCards";
import { defaultOptions, plainRoom } from "../setup/startGame";
import { Link } from "../shell/Link";
import { useTab } from "../shell/useTab";
import { Note } from "../ui/Note";
import { LiveGames } from "./LiveGames";
import { NewGameForm } from "./NewGameForm";
import { ArchiveWays, BoardWays } from "./Ways";
import { YourGames } from "./YourGames";
import "./home.css";

/** With no server, or none in reach, it offers only what works on this device. */
export function HomeScreen() {
  const away = useServerAway();
  const served = !SERVERLESS && !away;
  const { title, lead } = served ? t().home : t().offline;
  useTab(title);
  return (
    <>
      <div class="home">
        <UpdateNote />
        <div class="hero stack">
          <h1>{title}</h1>
          <p class="quiet">{lead}</p>
          {served ? (
            <NewGameForm />
          ) : (
            <div class="new-game stack">
              <div class="stack tight">
                <OfflineLinks large />
                <Link
                  to={pathOnDevice(plainRoom(defaultOptions()), lastComputer.current.value)}
                  class="button"
                >
                  <Bot />
                  {t().computer.play}
                </Link>
              </div>
              {away ? <Note>{t().offline.away}</Note> : <CopyStatus />}
            </div>
          )}
        </div>
        <section class="games" aria-labelledby="games">
          <h2 id="games" class="visually-hidden">
            {t().home.games}
          </h2>
          <GameCards form={served ? "new" : "local"} />
        </section>
        {served && (
          <>
            <YourGames />
            <BoardWays />
            <LiveGames />
            <ArchiveWays />
          </>
        )}
        <footer class="small">
          <Link to="privacy">{t().shell.privacy}</Link>
        </footer>
      </div>
      <InstallHint />
      {served && <ImportOnDemand />}
    </>
  );
}
