import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { FigureBoard } from "../board/FigureBoard";
import { StoneIcon } from "../board/Stone";
import type { Messages } from "../i18n/en";
import { explain, t } from "../i18n/language";
import { onPaper } from "../look/pageLook";
import { OfflineLinks } from "../offline/OfflineLinks";
import { SERVERLESS } from "../offline/serverless";
import { defaultOptions, openRoom, plainRoom } from "../setup/startGame";
import { Link } from "../shell/Link";
import { siteUrl } from "../shell/router";
import { useTab } from "../shell/useTab";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import { useRequest } from "../wire/useRequest";
import { ClockCharts } from "./ClockCharts";
import { GoRules } from "./GoRules";
import { FIGURES, LESSONS, type LessonName } from "./lessons";
import { WindowTimelines } from "./WindowTimelines";
import "./learn.css";

export function LearnScreen() {
  const text = t().learn;
  useTab(text.title);
  // The browser looked for the chapter in the address before there was one.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);
  return (
    <article class="learn">
      <div class="stack">
        <h1>{text.title}</h1>
        {onPaper.value && (
          <p class="row quiet">
            <StoneIcon side={0} />
            <StoneIcon side={1} />
            {t().look.legend}
          </p>
        )}
        <nav class="row" aria-label={text.contents}>
          {Object.entries(text.chapters).map(([name, { title }]) => (
            <a key={name} class="button small" href={`${siteUrl("how-to-play").pathname}#${name}`}>
              {title}
            </a>
          ))}
        </nav>
      </div>
      <Chapter name="omok" lessons={["five", "dead", "remove", "step", "choose"]} after={<OmokTurn />} />
      <Chapter name="windows" before={<WindowTimelines />} lessons={["immediate"]} />
      <Chapter name="fiveInARow" lessons={["freestyle", "standard", "renju", "swap2"]} />
      <Chapter name="boards" lessons={["wall", "portal", "torus"]} />
      <Chapter name="go" before={<GoRules />} lessons={[]} />
      <Chapter name="clocks" before={<ClockCharts />} lessons={[]} />
      <section class="chapter">
        <div class="stack tight">
          <h2>{text.nextTitle}</h2>
          <p>{text.next}</p>
        </div>
      </section>
      <div class="learn-start stack tight">{SERVERLESS ? <OfflineLinks large /> : <PlayAFriend />}</div>
    </article>
  );
}

function PlayAFriend() {
  const { busy, problem, run } = useRequest();
  return (
    <>
      <Button
        class="primary large"
        busy={busy}
        onPress={() => run(() => openRoom(plainRoom(defaultOptions())))}
      >
        {t().home.play}
      </Button>
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      <Link to="new" class="button plain">
        {t().setup.title}
      </Link>
    </>
  );
}

interface ChapterProps {
  name: keyof Messages["learn"]["chapters"];
  before?: ComponentChildren;
  lessons: LessonName[];
  after?: ComponentChildren;
}

function Chapter({ name, before, lessons, after }: ChapterProps) {
  const { title, lead } = t().learn.chapters[name];
  return (
    <section id={name} class="chapter">
      <div class="stack tight">
        <h2>{title}</h2>
        <p class="quiet">{lead}</p>
      </div>
      {before}
      {lessons.map((lesson) => (
        <Lesson key={lesson} name={lesson} />
      ))}
      {after}
    </section>
  );
}

function Lesson({ name }: { name: LessonName }) {
  const { title, text } = t().learn[name];
  return (
    <section class="lesson" data-figures={LESSONS[name].length}>
      <div class="stack tight">
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
      <div class="lesson-figures">
        {LESSONS[name].map((figure) => (
          <figure key={figure} class="stack tight">
            <FigureBoard figure={FIGURES[figure]} />
            <figcaption class="quiet small">{t().learn.captions[figure]}</figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}

function OmokTurn() {
  const text = t().learn;
  return (
    <section class="card stack">
      <h3>{text.turnTitle}</h3>
      <ol>
        {text.turnSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p>{text.turnNote}</p>
    </section>
  );
}
