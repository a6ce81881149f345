import { Circle, Keyboard, type LucideIcon, Square, Triangle, Type, X } from "lucide-preact";
import { pointsOf } from "../board/aim";
import { pointsName } from "../board/pointNames";
import { DelegateButton } from "../go/GoControls";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Choices } from "../ui/fields";
import { LABEL_MAX_CHARS } from "../wire/generated";
import { SHAPES, type ShapeName, type ViewerAim } from "./aim";
import type { Analysis } from "./analysis";
import type { Autoplay } from "./autoplay";
import { branchesAhead } from "./branches";
import { Chips } from "./Chips";
import { PACES, viewerSettings } from "./settings";
import { situationText } from "./words";

const SHAPE_ICONS: Record<ShapeName, LucideIcon> = {
  circle: Circle,
  triangle: Triangle,
  square: Square,
  cross: X,
  label: Type,
};

interface PromptProps {
  analysis: Analysis;
  aim: ViewerAim;
  autoplay: Autoplay;
  onType: () => void;
}

/** One row, always as high, for whatever there is to choose or to know now. */
export function Prompt({ analysis, aim, autoplay, onType }: PromptProps) {
  const scene = analysis.scene.value;
  const selection = aim.selection.value;
  const text = t().viewer;

  if (selection?.type === "preview") {
    const { action } = selection;
    return (
      <div class="prompt">
        <Button onPress={() => aim.clear()}>{t().common.cancel}</Button>
        <Button class="primary main" onPress={() => aim.play(action)}>
          {t().actions.kinds[action.type]} {pointsName(pointsOf(action), analysis.grid.size)}
        </Button>
      </div>
    );
  }
  if (aim.shape.value) return <Palette aim={aim} />;
  if (autoplay.running.value) {
    return (
      <div class="prompt">
        <Choices
          label={text.autoplay.pace}
          hideLabel
          options={PACES.map((value) => ({ value, label: text.autoplay.paces[value] }))}
          value={viewerSettings.current.value.pace}
          onChange={(pace) => viewerSettings.update({ pace })}
        />
      </div>
    );
  }

  const choosing = scene.prospects.allowed.includes("choose");
  const branches = branchesAhead(scene).filter(({ node }) => !choosing || node.step.type !== "choose");
  const delegates = scene.go?.sides[scene.prospects.turn ?? -1]?.delegates ?? 0;
  const offers = choosing || branches.length > 0;
  return (
    <div class="prompt">
      <p class={offers ? "situation visually-hidden" : "situation"}>{situationText(analysis)}</p>
      {offers && (
        <Chips key={analysis.stop.value.id} analysis={analysis} branches={branches} choosing={choosing} />
      )}
      {delegates > 0 && <DelegateButton aim={aim} left={delegates} disabled={false} />}
      <Button class="plain" icon={Keyboard} label={t().board.typePoint} onPress={onType} />
    </div>
  );
}

function Palette({ aim }: { aim: ViewerAim }) {
  const { marks } = t().viewer;
  return (
    <fieldset class="prompt palette" aria-label={marks.title}>
      {SHAPES.map((shape) => (
        <Button
          key={shape}
          class="plain"
          icon={SHAPE_ICONS[shape]}
          label={marks.shapes[shape]}
          pressed={aim.shape.value === shape}
          onPress={() => aim.hold(shape)}
        />
      ))}
      {aim.shape.value === "label" ? (
        <input
          class="input"
          type="text"
          autocomplete="off"
          maxLength={LABEL_MAX_CHARS}
          aria-label={marks.labelText}
          placeholder={aim.freeLabel()}
          value={aim.label.value}
          onInput={(event) => {
            aim.label.value = event.currentTarget.value;
          }}
        />
      ) : (
        <p class="quiet">{marks.hint}</p>
      )}
    </fieldset>
  );
}
