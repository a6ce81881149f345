import { useLayoutEffect, useState } from "preact/hooks";
import { useAdvice } from "../advice/useAdvice";
import { t } from "../i18n/language";
import { toggleCoordinates } from "../look/current";
import { GamesDialog } from "../saved/GamesDialog";
import { StorageNotice } from "../saved/StorageNotice";
import { query, setQuery } from "../shell/router";
import { useLive } from "../stream/host/useLive";
import type { PageShortcut } from "../viewer/useKeys";
import { Viewer } from "../viewer/Viewer";
import { About } from "./About";
import type { Desk } from "./desk";
import { Head, HiddenHead } from "./Head";
import { LastCalled } from "./LastCalled";
import { NameCards } from "./NameCards";
import { NewGameDialog } from "./NewGameDialog";
import { News } from "./News";
import { SetUpMode } from "./SetUpMode";
import { Toolbar } from "./Toolbar";
import { useInPlay } from "./useInPlay";
import "../viewer/page/page.css";
import "./studio.css";

/** The viewer on the desk's game, with the ways to set a board up, to begin another and to show the board alone. */
export function Studio({ desk }: { desk: Desk }) {
  const [dialog, setDialog] = useState<"new" | "games" | null>(null);
  const [settingUp, setSettingUp] = useState(false);
  const bare = query.value.get("view") === "board" && !settingUp;
  const { id, analysis } = desk.game.value;
  const inPlay = useInPlay(id);
  const isIdle = settingUp || inPlay === undefined;
  const advice = useAdvice(analysis, isIdle ? "idle" : inPlay ? "withheld" : bare ? "bare" : "offered");
  const live = useLive(desk, advice.shared);
  const hasTerrain = analysis.header.game.rules !== "go";
  const text = t().studio;
  useLayoutEffect(() => {
    desk.mirrors = bare;
  }, [desk, bare]);

  const close = () => setDialog(null);
  const actions = {
    newGame: () => setDialog("new"),
    games: () => setDialog("games"),
    setUp: () => setSettingUp(!settingUp && hasTerrain),
    boardOnly: () => {
      setSettingUp(false);
      setQuery({ view: bare ? null : "board" });
    },
  };
  const shortcuts: PageShortcut[] = [
    { key: "n", does: text.newGame.title, run: actions.newGame },
    { key: "s", does: text.setUp.hint, run: actions.setUp },
    { key: "f", does: text.boardOnly.hint, run: actions.boardOnly },
    { key: ".", does: text.coordinates.hint, run: toggleCoordinates },
    ...(live.shortcuts ?? []),
  ];
  const head = <Head desk={desk}>{live.button}</Head>;
  const toolbar = <Toolbar {...actions} settingUp={settingUp} hasTerrain={hasTerrain} />;
  const about = bare ? (
    <>
      <LastCalled analysis={analysis} />
      {live.bare}
    </>
  ) : (
    <>
      {advice.about}
      {live.about}
      <About desk={desk} />
    </>
  );
  const banners = (
    <>
      <StorageNotice />
      <News desk={desk} />
      {live.banners}
    </>
  );

  return (
    <div class="studio">
      {settingUp ? (
        <SetUpMode desk={desk} {...{ head, toolbar, about, banners, shortcuts }} onDone={actions.setUp} />
      ) : (
        <Viewer
          analysis={analysis}
          head={bare ? <HiddenHead desk={desk} /> : head}
          sides={<NameCards desk={desk} />}
          controls={
            <>
              {toolbar}
              {live.controls}
            </>
          }
          about={about}
          banners={banners}
          marks={live.marks}
          advice={advice.panel}
          sketch={advice.sketch}
          shortcuts={[...advice.shortcuts, ...shortcuts]}
          leaveBare={bare ? actions.boardOnly : undefined}
        />
      )}
      {dialog === "new" && <NewGameDialog desk={desk} onClose={close} />}
      {dialog === "games" && <GamesDialog current={id} onOpen={(id) => void desk.open(id)} onClose={close} />}
      {live.dialogs}
    </div>
  );
}
