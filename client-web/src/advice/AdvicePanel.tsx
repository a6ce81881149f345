import { Bot, ChartSpline, Gauge, Lightbulb, Play, SlidersHorizontal, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { engineSettings } from "../engine/settings";
import { t } from "../i18n/language";
import { Button, Spinner } from "../ui/Button";
import { Tool } from "../viewer/Tools";
import { NO_DISTANCES } from "./adviser";
import { Candidates } from "./Candidates";
import type { Counsel } from "./counsel";
import { Explanation } from "./Explanation";
import { Reason } from "./Reason";
import { Review } from "./Review";
import { SettingsDialog } from "./SettingsDialog";
import "./advice.css";

export function toggleAnalysis(): void {
  engineSettings.update({ on: !engineSettings.current.peek().on });
}

/** The engine's buttons, and under them whatever it is doing. */
export function AdvicePanel({ counsel, children }: { counsel: Counsel; children: ComponentChildren }) {
  const { adviser, place, detail } = counsel;
  const [open, setOpen] = useState<"sides" | "settings" | null>(null);
  const { on } = engineSettings.current.value;
  const { scene } = place.analysis;
  const isPlaying = adviser.plays.value.length > 0;
  const isMoving = adviser.moving.value !== null;
  const text = t().engine;
  const toggleSides = () => {
    setOpen(open === "sides" || isPlaying ? null : "sides");
    if (isPlaying) adviser.setPlays([]);
  };
  return (
    <>
      <fieldset class="viewer-tools advice-tools" aria-label={text.title}>
        <Tool
          icon={Gauge}
          name={text.analyse}
          hint={`${text.analyseHint} (A)`}
          pressed={on}
          onPress={toggleAnalysis}
        />
        <Tool
          icon={Lightbulb}
          name={text.explain}
          hint={scene.value.go ? text.go.hint : text.explainHint}
          pressed={detail.value === "explain"}
          onPress={() => counsel.toggle("explain")}
        />
        <Tool
          icon={ChartSpline}
          name={text.review.name}
          hint={text.review.hint}
          pressed={detail.value === "review"}
          disabled={detail.value !== "review" && !scene.value.line.at(-1)?.number}
          onPress={() => counsel.toggle("review")}
        />
        <Tool
          icon={Play}
          name={text.move}
          hint={`${text.moveHint} (E)`}
          disabled={scene.value.prospects.turn === null}
          onPress={() => adviser.move()}
        />
        <Tool
          icon={Bot}
          name={text.plays}
          hint={text.playsHint}
          pressed={open === "sides" || isPlaying}
          onPress={toggleSides}
        />
        <Button
          class="plain"
          icon={SlidersHorizontal}
          label={text.settings.title}
          onPress={() => setOpen("settings")}
        />
      </fieldset>
      <div class="advice">
        {(open === "sides" || isPlaying) && <Sides counsel={counsel} />}
        <Notes counsel={counsel} waits={on || isPlaying || detail.value === "explain"} />
        {on ? <Candidates counsel={counsel} /> : isMoving && !isPlaying && <Thinking counsel={counsel} />}
        {children}
      </div>
      {open === "settings" && <SettingsDialog adviser={adviser} onClose={() => setOpen(null)} />}
    </>
  );
}

/** The explanation or the review, if one is open. */
export function Detail({ counsel, card }: { counsel: Counsel; card?: boolean }) {
  const detail = counsel.detail.value;
  const text = t().engine;
  if (!detail) return null;
  return (
    <section
      class={card ? "advice-detail card" : "advice-detail"}
      aria-label={detail === "explain" ? text.explain : text.review.name}
    >
      {detail === "explain" ? <Explanation counsel={counsel} /> : <Review counsel={counsel} />}
    </section>
  );
}

function Sides({ counsel: { adviser, place } }: { counsel: Counsel }) {
  const plays = adviser.plays.value;
  return (
    <fieldset class="advice-row" aria-label={t().engine.playsHint}>
      <p>{t().engine.plays}</p>
      {adviser.moving.value && <Spinner />}
      {place.analysis.scene.value.stones.map((_, side, sides) => (
        <Button
          key={side}
          class="small"
          pressed={plays.includes(side)}
          onPress={() =>
            adviser.setPlays(plays.includes(side) ? plays.filter((it) => it !== side) : [...plays, side])
          }
        >
          <StoneIcon side={side} />
          <span class={sides.length > 2 ? "visually-hidden" : undefined}>{t().common.side(side)}</span>
        </Button>
      ))}
    </fieldset>
  );
}

function Thinking({ counsel }: { counsel: Counsel }) {
  return (
    <div class="advice-row">
      <Spinner />
      <p role="status">{t().engine.thinking}</p>
      <Button class="small" onPress={() => counsel.adviser.move()}>
        {t().engine.moveNow}
      </Button>
    </div>
  );
}

/** What bears on all that the engine says here. If it `waits`, it needs to know when a turn is over. */
function Notes({ counsel: { adviser, place, crew }, waits }: { counsel: Counsel; waits: boolean }) {
  const { own_distance: own, reply_distance: reply } = adviser.distances.value;
  const lingering = waits ? place.lingering.value : null;
  const refusal = adviser.refusal.value;
  const text = t().engine;
  return (
    <>
      {crew.restarted.value && (
        <div class="advice-row">
          <p role="alert">{text.restarted}</p>
          <Button
            class="plain"
            icon={X}
            label={t().common.close}
            onPress={() => {
              crew.restarted.value = false;
            }}
          />
        </div>
      )}
      {(own !== null || reply !== null) && (
        <div class="advice-row">
          <p>
            {[
              own === null ? [] : text.distances.ownIs(own),
              reply === null ? [] : text.distances.replyIs(reply),
            ]
              .flat()
              .join(" ")}
          </p>
          <Button
            class="plain"
            icon={X}
            label={text.distances.clear}
            onPress={() => {
              adviser.distances.value = NO_DISTANCES;
            }}
          />
        </div>
      )}
      {lingering !== null && (
        <div class="advice-row">
          <p>{text.mayRemove(t().common.side(lingering))}</p>
          <Button class="small" onPress={() => place.play([{ type: "done" }])}>
            {t().actions.kinds.done}
          </Button>
        </div>
      )}
      {refusal && !adviser.outlook.value?.reason && (
        <Reason reason={refusal} onRetry={() => adviser.move()} />
      )}
    </>
  );
}
