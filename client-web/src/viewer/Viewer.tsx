import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Point } from "../board/grid";
import type { Sketch } from "../board/sketch";
import { t } from "../i18n/language";
import { type PointUse, ViewerAim } from "./aim";
import type { Analysis } from "./analysis";
import { Autoplay } from "./autoplay";
import { BareBar } from "./BareBar";
import { HelpDialog } from "./HelpDialog";
import { MoveStrip } from "./MoveStrip";
import { MoveTree } from "./MoveTree";
import { Notices } from "./Notices";
import { Prompt } from "./Prompt";
import { Remarks } from "./Remarks";
import { Stepper } from "./Stepper";
import { Tools } from "./Tools";
import { type PageShortcut, useKeys } from "./useKeys";
import { useNarration } from "./useNarration";
import { ViewerBoard } from "./ViewerBoard";
import "./bare.css";
import "./layout.css";
import "./panel.css";

interface ViewerProps {
  analysis: Analysis;
  /** One row over the players, with the page's heading. */
  head: ComponentChildren;
  /** Beside the board where there is room, and else below all. */
  about: ComponentChildren;
  banners?: ComponentChildren;
  /** The name cards. */
  sides: ComponentChildren;
  /** The page's own rows in the panel. */
  controls?: ComponentChildren;
  /** An engine's rows in the panel, and what it draws on the board. */
  advice?: ComponentChildren;
  sketch?: ReadonlySignal<Sketch | undefined> | undefined;
  /** Drawn over the board, given the point that is being pointed at. */
  marks?: ((pointed: Point | null) => ComponentChildren) | undefined;
  /** With it, a point that is pressed or typed is no move. */
  pointUse?: PointUse | undefined;
  shortcuts?: readonly PageShortcut[];
  /** With it, the board and the name cards are shown with no panel, and Escape calls it. */
  leaveBare?: (() => void) | undefined;
}

/** A record's board, controls, moves and comments. It knows neither where the record came from nor where edits go. */
export function Viewer(props: ViewerProps) {
  const { analysis, head, about, banners, sides, controls, marks, shortcuts = [], leaveBare } = props;
  const [typing, setTyping] = useState<string | null>(null);
  const [helping, setHelping] = useState(false);
  const aim = useMemo(() => new ViewerAim(analysis), [analysis]);
  const autoplay = useMemo(() => new Autoplay(analysis), [analysis]);
  const bare = leaveBare !== undefined;
  const showHelp = () => setHelping(true);
  const startTyping = () => setTyping("");
  aim.pointUse = props.pointUse;
  useEffect(() => autoplay.run(), [autoplay]);
  // With no palette in sight, a press must not leave a mark.
  useLayoutEffect(() => (bare ? aim.hold(null) : undefined), [aim, bare]);
  useKeys({ analysis, aim, autoplay, shortcuts, leaveBare, startTyping: setTyping, showHelp });
  useNarration(analysis);
  const prompt = <Prompt analysis={analysis} aim={aim} autoplay={autoplay} onType={startTyping} />;

  return (
    <div class={bare ? "viewer-bare" : "viewer"}>
      <div class="viewer-head">
        {head}
        {leaveBare && <BareBar analysis={analysis} onType={startTyping} onLeave={leaveBare} />}
      </div>
      {sides}
      <ViewerBoard
        key={analysis.grid.size}
        analysis={analysis}
        aim={aim}
        typing={typing}
        onTypingEnd={() => setTyping(null)}
        marks={marks}
        sketch={props.sketch}
      />
      {bare ? (
        <>
          <div class="viewer-beside">{about}</div>
          <ChoiceOnly analysis={analysis}>{prompt}</ChoiceOnly>
        </>
      ) : (
        <>
          <div class="viewer-panel card">
            {controls && <div class="viewer-controls">{controls}</div>}
            <MoveStrip analysis={analysis} />
            <Stepper analysis={analysis} autoplay={autoplay} onHelp={showHelp} />
            {prompt}
            {props.advice && <div class="viewer-advice">{props.advice}</div>}
            <Tools analysis={analysis} aim={aim} />
            <Remarks analysis={analysis} />
            <MoveTree analysis={analysis} />
          </div>
          <section class="viewer-about" aria-label={t().viewer.about.title}>
            {about}
          </section>
        </>
      )}
      <Notices analysis={analysis}>{banners}</Notices>
      {helping && <HelpDialog more={shortcuts} onClose={() => setHelping(false)} />}
    </div>
  );
}

/** Swap2's choice of colour is the one step that no point of the board stands for. */
function ChoiceOnly({ analysis, children }: { analysis: Analysis; children: ComponentChildren }) {
  const choosing = analysis.scene.value.prospects.allowed.includes("choose");
  return choosing ? <div class="viewer-choice card">{children}</div> : null;
}
