import { Board } from "../board/Board";
import { diagram } from "../board/diagram";
import { PairRing } from "../board/marks";
import { t } from "../i18n/language";
import { Link } from "../shell/Link";
import { useTab } from "../shell/useTab";
import { NewGameForm } from "./NewGameForm";
import { YourGames } from "./YourGames";
import "./home.css";

const OMOK_PICTURE = diagram(`
  . . . . . . . . .
  . . . . . . . . .
  . . . . . O X . .
  . . . O . X . . .
  . . . . X X O . .
  . . X O O X . . .
  . . . . . O . . .
  . . . . . . . . .
  . . . . . . . . .`);

export function HomeScreen() {
  useTab(t().home.title);
  return (
    <div class="home">
      <div class="hero stack">
        <h1>{t().home.title}</h1>
        <p class="quiet">{t().home.lead}</p>
        <NewGameForm />
      </div>
      <section class="game-card card">
        <Board {...OMOK_PICTURE}>
          <PairRing pair={[48, 49]} size={OMOK_PICTURE.size} removable />
        </Board>
        <div>
          <h2>{t().common.omok}</h2>
          <p class="quiet small">{t().home.omokSummary}</p>
          <Link to="how-to-play" class="small">
            {t().shell.howToPlay}
          </Link>
        </div>
      </section>
      <YourGames />
    </div>
  );
}
