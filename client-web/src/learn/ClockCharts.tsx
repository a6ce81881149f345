import { t } from "../i18n/language";
import { describeClock, inUnit } from "../setup/describe";
import { CLOCK_EXAMPLES, type ClockExample } from "./clockExamples";

const DAY_SECONDS = 86_400;

/** For each kind of clock, what one turn does to it. */
export function ClockCharts() {
  return (
    <div class="learn-cards">
      {CLOCK_EXAMPLES.map((example) => (
        <ClockChart key={example.clock.kind} {...example} />
      ))}
    </div>
  );
}

function ClockChart({ clock, thought, readings }: ClockExample) {
  const { name, meaning } = t().setup.clocks[clock.kind];
  const steps = t().learn.clockSteps;
  const words = (seconds: number) =>
    clock.kind === "days" ? inUnit(seconds / DAY_SECONDS, "day") : inUnit(seconds, "second");
  const labels = [steps.start, steps.thought(words(thought)), steps.next];
  const full = readings[0].reduce((sum, part) => sum + part);
  return (
    <section class="card stack tight">
      <h3>
        {name} <span class="quiet small">{describeClock(clock)}</span>
      </h3>
      <p class="small">{meaning}</p>
      <dl class="clock-chart">
        {readings.map((parts, step) => (
          <div key={labels[step]}>
            <dt>{labels[step]}</dt>
            <dd>
              {parts.map((seconds, part) => (
                <span key={part} style={{ width: `${(100 * seconds) / full}%` }}>
                  {words(seconds)}{" "}
                </span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
