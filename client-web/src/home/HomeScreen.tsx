import { t } from "../i18n/language";
import { GameCards } from "../setup/GameCards";
import { Link } from "../shell/Link";
import { useTab } from "../shell/useTab";
import { ArchiveWays } from "./ArchiveWays";
import { LiveGames } from "./LiveGames";
import { NewGameForm } from "./NewGameForm";
import { YourGames } from "./YourGames";
import "./home.css";

export function HomeScreen() {
  useTab(t().home.title);
  return (
    <div class="home">
      <div class="hero stack">
        <h1>{t().home.title}</h1>
        <p class="quiet">{t().home.lead}</p>
        <NewGameForm />
      </div>
      <section class="games" aria-labelledby="games">
        <h2 id="games" class="visually-hidden">
          {t().home.games}
        </h2>
        <GameCards />
      </section>
      <YourGames />
      <LiveGames />
      <ArchiveWays />
      <footer class="small">
        <Link to="privacy">{t().shell.privacy}</Link>
      </footer>
    </div>
  );
}
