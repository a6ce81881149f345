import { Board } from "../board/Board";
import { Cross, PairRing } from "../board/marks";
import { defaultOptions, startGame } from "../home/startGame";
import { explain, t } from "../i18n/language";
import { useTab } from "../shell/useTab";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import { useRequest } from "../wire/useRequest";
import { LESSONS, type Lesson } from "./lessons";
import "./learn.css";

export function LearnScreen() {
  const text = t().learn;
  const { busy, problem, run } = useRequest();
  useTab(text.title);
  return (
    <article class="learn">
      <div class="stack tight">
        <h1>{text.title}</h1>
        <p class="quiet">{text.lead}</p>
      </div>
      {LESSONS.map((lesson) => (
        <LessonSection key={lesson.name} lesson={lesson} />
      ))}
      <section class="card stack">
        <h2>{text.turnTitle}</h2>
        <ol>
          {text.turnSteps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <p>{text.turnNote}</p>
      </section>
      <section class="stack tight">
        <h2>{text.nextTitle}</h2>
        <p>{text.next}</p>
      </section>
      <div class="learn-start stack tight">
        <Button class="primary large" busy={busy} onPress={() => run(() => startGame(defaultOptions()))}>
          {t().home.play}
        </Button>
        {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      </div>
    </article>
  );
}

function LessonSection({ lesson }: { lesson: Lesson }) {
  const { title, text, caption } = t().learn[lesson.name];
  const { size } = lesson.position;
  return (
    <section class="lesson">
      <div class="stack tight">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <figure class="stack tight">
        <Board {...lesson.position} last={lesson.last} winningLines={lesson.winningLines}>
          {lesson.deadPairs?.map((pair) => (
            <PairRing key={pair.join()} pair={pair} size={size} removable />
          ))}
          {lesson.vacated?.map((at) => (
            <Cross key={at} at={at} size={size} look="vacated" />
          ))}
        </Board>
        <figcaption class="quiet small">{caption}</figcaption>
      </figure>
    </section>
  );
}
