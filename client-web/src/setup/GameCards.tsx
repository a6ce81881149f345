import { useId } from "preact/hooks";
import { FigureBoard } from "../board/FigureBoard";
import { Planet } from "../go/Planet";
import { t } from "../i18n/language";
import { Link } from "../shell/Link";
import { ALL_RULES, type Rules } from "./draft";
import { PICTURES } from "./pictures";
import "./cards.css";

/** The games, each a link to its form. */
export function GameCards({ form }: { form: "new" | "local" }) {
  return (
    <div class="rule-cards">
      <ul>
        {ALL_RULES.map((rules) => (
          <li key={rules}>
            <Link to={`${form}?rules=${rules}`} class="rule-card card">
              <CardFace rules={rules} />
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The games, of which one is chosen. */
export function GameChoice({ value, onChange }: { value: Rules; onChange: (rules: Rules) => void }) {
  const name = useId();
  return (
    <fieldset class="rule-cards field">
      <legend class="visually-hidden">{t().setup.game}</legend>
      <div>
        {ALL_RULES.map((rules) => (
          <label key={rules} class="rule-card card">
            <CardFace rules={rules} />
            <input
              type="radio"
              name={name}
              aria-label={t().setup.games[rules].name}
              aria-description={t().setup.games[rules].summary}
              checked={rules === value}
              onChange={() => onChange(rules)}
            />
          </label>
        ))}
      </div>
      <p class="quiet small" aria-hidden="true">
        {t().setup.games[value].summary}
      </p>
    </fieldset>
  );
}

function CardFace({ rules }: { rules: Rules }) {
  const { name, summary } = t().setup.games[rules];
  return (
    <>
      {rules === "go" ? <Planet /> : <FigureBoard figure={PICTURES[rules]} />}
      <span>
        <strong>{name}</strong> <span class="quiet">{summary}</span>
      </span>
    </>
  );
}
