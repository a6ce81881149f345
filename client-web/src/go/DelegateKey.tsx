import { t } from "../i18n/language";
import type { GoSetup } from "../wire/generated";
import { Gem } from "./GoMarks";

/** Whose delegates have which colour, in a game that can have any. */
export function DelegateKey({ setup }: { setup: Pick<GoSetup, "sides" | "delegates" | "player_treason"> }) {
  if (!setup.delegates && !setup.player_treason) return null;
  return (
    <p class="go-key small">
      <span class="quiet">{t().go.rules.delegates.name}:</span>
      {Array.from({ length: setup.sides }, (_, side) => (
        <span key={side} class="row">
          <svg viewBox="-.6 -.6 1.2 1.2" aria-hidden="true">
            <Gem side={side} />
          </svg>
          {t().common.side(side)}
        </span>
      ))}
    </p>
  );
}
