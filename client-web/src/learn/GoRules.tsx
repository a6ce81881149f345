import { Planet } from "../go/Planet";
import { t } from "../i18n/language";

/** The course of a game of Go, and its optional rules. */
export function GoRules() {
  const { goSteps, goTitle } = t().learn;
  const { rules, form } = t().go;
  return (
    <>
      <section class="lesson" data-figures={1}>
        <div class="stack tight">
          <h3>{goTitle}</h3>
          {goSteps.map((step) => (
            <p key={step}>{step}</p>
          ))}
        </div>
        <div class="lesson-figures">
          <Planet />
        </div>
      </section>
      <section class="card stack">
        <h3>{form.optional}</h3>
        {Object.values(rules).map(({ name, meaning }) => (
          <p key={name}>
            <strong>{name}.</strong> {meaning}
          </p>
        ))}
      </section>
    </>
  );
}
