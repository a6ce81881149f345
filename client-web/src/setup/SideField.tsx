import { StoneIcon } from "../board/Stone";
import { sideCountOf } from "../board/surface";
import { t } from "../i18n/language";
import { Choices } from "../ui/fields";
import type { Setup, Side, SideChoice } from "../wire/generated";

type Word = Exclude<SideChoice, Side>;

interface SideFieldProps<Other extends Word> {
  game: Setup;
  /** What there is to choose after the colours. */
  others: readonly Other[];
  value: Side | Other;
  hint?: string | undefined;
  onChange: (side: Side | Other) => void;
}

/** The choice of one's own colour, among all that the game has. */
export function SideField<Other extends Word>({ game, others, ...field }: SideFieldProps<Other>) {
  const { setup, common } = t();
  const colours = Array.from({ length: sideCountOf(game) }, (_, value) => ({
    value,
    label: (
      <>
        <StoneIcon side={value} />
        {common.side(value)}
      </>
    ),
  }));
  const words = others.map((value) => ({ value, label: value === "none" ? setup.noSeat : setup.random }));
  return (
    <div class="side-field" data-many={colours.length > 2}>
      <Choices<Side | Other> label={setup.colour} options={[...colours, ...words]} {...field} />
    </div>
  );
}

/** A colour that was chosen for a game of more sides is left to chance. */
export function sideIn<Choice extends SideChoice>(game: Setup, side: Choice): Choice | "random" {
  return typeof side === "number" && side >= sideCountOf(game) ? "random" : side;
}
