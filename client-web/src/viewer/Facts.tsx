import type { ComponentChildren } from "preact";
import { noteText } from "../archive/notes";
import { dateText, dayText, describeKindFully, verdictWithReason } from "../archive/words";
import type { Header } from "../core/Notebook";
import { t } from "../i18n/language";
import { describeClock } from "../setup/describe";
import { Note } from "../ui/Note";

/** What the record says of its game, and what its reader had to assume. */
export function Facts({ header, children }: { header: Header; children?: ComponentChildren }) {
  const { game, info, notes } = header;
  const text = t().viewer.about;
  const [kind, ...options] = describeKindFully(game);
  const facts = [
    [text.result, info.result && verdictWithReason(info.result).replace(" · ", "\n")],
    [text.event, info.event],
    [text.round, info.round],
    [text.place, info.place],
    [text.date, info.started_at === undefined ? info.date && dateText(info.date) : dayText(info.started_at)],
    [text.clock, info.clock && describeClock(info.clock)],
  ].filter(([, value]) => value);
  return (
    <div class="facts card">
      <div>
        <h2>{kind}</h2>
        {options.length > 0 && <p class="quiet">{options.join(" · ")}</p>}
      </div>
      {facts.length > 0 && (
        <dl>
          {facts.map(([name, value]) => (
            <div key={name}>
              <dt class="quiet">{name}</dt>
              <dd dir="auto">{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {info.unverified && (
        <Note>
          <strong>{t().record.unverified}.</strong> {t().record.unverifiedHint}
        </Note>
      )}
      {notes.map(noteText).map((note) => (
        <Note key={note}>{note}</Note>
      ))}
      {children}
    </div>
  );
}
