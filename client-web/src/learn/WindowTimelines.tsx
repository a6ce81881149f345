import { t } from "../i18n/language";
import { WINDOWS } from "../setup/draft";

/** For each capture window, a line of time: whose turn it is, and how long removing is allowed. */
export function WindowTimelines() {
  const text = t().learn.timeline;
  return (
    <div class="learn-cards">
      {WINDOWS.map((window) => (
        <section key={window} class="card stack tight">
          <h3>{t().setup.windows[window].name}</h3>
          <p class="small">{t().setup.windows[window].meaning}</p>
          <div class="timeline" data-window={window} aria-hidden="true">
            <span class="timeline-stone">{text.stone}</span>
            {window !== "immediate" && <span class="timeline-end">{text[window]}</span>}
            <span class="timeline-yours">{text.yours}</span>
            <span class="timeline-theirs">{text.theirs}</span>
            <span class="timeline-removing">{window === "immediate" ? text.immediate : text.mayRemove}</span>
          </div>
        </section>
      ))}
    </div>
  );
}
