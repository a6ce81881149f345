import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  CircleQuestionMark,
  Hash,
  Pause,
  Play,
} from "lucide-preact";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import type { Analysis } from "./analysis";
import type { Autoplay } from "./autoplay";
import { toggleNumbers, viewerSettings } from "./settings";
import { numberedName } from "./words";

interface StepperProps {
  analysis: Analysis;
  autoplay: Autoplay;
  onHelp: () => void;
}

/** The slider, and the buttons that go through the line. */
export function Stepper({ analysis, autoplay, onHelp }: StepperProps) {
  const { line, index } = analysis.scene.value;
  const stop = analysis.stop.value;
  const last = line.length - 1;
  const moves = line[last]?.number ?? 0;
  const playing = autoplay.running.value;
  const text = t().viewer;
  return (
    <div class="stepper">
      <div class="stepper-slider">
        <input
          type="range"
          min={0}
          max={last}
          value={index}
          aria-label={text.slider}
          aria-valuetext={numberedName(stop, analysis.grid.size)}
          style={{ "--done": `${last > 0 ? (100 * index) / last : 0}%` }}
          onInput={(event) => analysis.goAlong(event.currentTarget.valueAsNumber)}
        />
        <span class="quiet" title={t().status.lookingBack(stop.number, moves)}>
          {stop.number} / {moves}
        </span>
      </div>
      <div class="stepper-buttons">
        <Button
          class="plain"
          icon={Hash}
          label={text.numbers}
          pressed={viewerSettings.current.value.numbers}
          onPress={toggleNumbers}
        />
        <Button
          class="plain"
          icon={ChevronFirst}
          label={t().moves.first}
          disabled={index === 0}
          onPress={() => analysis.goAlong(0)}
        />
        <Button
          class="plain step"
          icon={ChevronLeft}
          label={t().moves.previous}
          disabled={index === 0}
          onPress={() => analysis.step(-1)}
        />
        <Button
          class="plain"
          icon={playing ? Pause : Play}
          label={playing ? text.autoplay.stop : text.autoplay.start}
          disabled={last === 0}
          onPress={() => autoplay.toggle()}
        />
        <Button
          class="plain step"
          icon={ChevronRight}
          label={t().moves.next}
          disabled={index === last}
          onPress={() => analysis.step(1)}
        />
        <Button
          class="plain"
          icon={ChevronLast}
          label={t().moves.last}
          disabled={index === last}
          onPress={() => analysis.goAlong(last)}
        />
        <Button class="plain" icon={CircleQuestionMark} label={text.help.title} onPress={onHelp} />
      </div>
    </div>
  );
}
