import { StoneIcon } from "../board/Stone";
import { t } from "../i18n/language";
import { preferences } from "../settings/preferences";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import type { GoSetup, GoSide } from "../wire/generated";
import { DelegateKey } from "./DelegateKey";
import { pointsText } from "./words";
import "./go.css";

interface ScoreProps {
  setup: GoSetup;
  sides: readonly GoSide[];
}

/** The parts of each side's score. */
export function ScoreTable({ setup, sides }: ScoreProps) {
  const text = t().go.score;
  const byPieces = setup.scoring === "pieces";
  const counts = {
    unplayed: byPieces && setup.supply === "limited",
    on_board: true,
    prisoners: byPieces,
    territory: true,
    komi: setup.komi !== 0,
    score: true,
  };
  const parts = (["unplayed", "on_board", "prisoners", "territory", "komi", "score"] as const).filter(
    (part) => counts[part],
  );
  return (
    <table class="go-score small" aria-label={text.title}>
      <thead>
        <tr>
          <td />
          {sides.map((_, side) => (
            <th key={side} scope="col">
              <StoneIcon side={side} />
              <span class="visually-hidden">{t().common.side(side)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {parts.map((part) => (
          <tr key={part}>
            <th scope="row">{text.parts[part]}</th>
            {sides.map((standing, side) => (
              <td key={side} data-out={standing.retired}>
                {pointsText(standing[part])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ScoreDialog({
  over,
  onClose,
  ...score
}: ScoreProps & { over: boolean; onClose: () => void }) {
  const text = t().go;
  return (
    <Dialog title={text.score.title} onClose={onClose}>
      {!over && <p class="quiet small">{text.score.lead}</p>}
      <ScoreTable {...score} />
      <DelegateKey setup={score.setup} />
      <Switch
        label={text.showTerritory}
        on={preferences.current.value.territory}
        onChange={(territory) => preferences.update({ territory })}
      />
    </Dialog>
  );
}

/** A side's score as it stands, which opens its parts. */
export function ScoreButton({
  side,
  sides,
  onPress,
}: {
  side: number;
  sides: readonly GoSide[];
  onPress: () => void;
}) {
  const [text, points] = [t().go.score, pointsText(sides[side]?.score ?? 0)];
  return (
    <button
      type="button"
      class="go-points"
      title={text.title}
      aria-label={text.of(t().common.side(side), points)}
      onClick={onPress}
    >
      {points}
    </button>
  );
}
