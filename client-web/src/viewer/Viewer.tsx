import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { ViewerAim } from "./aim";
import type { Analysis } from "./analysis";
import { Autoplay } from "./autoplay";
import { HelpDialog } from "./HelpDialog";
import { MoveStrip } from "./MoveStrip";
import { MoveTree } from "./MoveTree";
import { Notices } from "./Notices";
import { Prompt } from "./Prompt";
import { Remarks } from "./Remarks";
import { Sides } from "./Sides";
import { Stepper } from "./Stepper";
import { Tools } from "./Tools";
import { type KeyTargets, useKeys } from "./useKeys";
import { useNarration } from "./useNarration";
import { ViewerBoard } from "./ViewerBoard";
import "./layout.css";
import "./panel.css";

interface ViewerProps {
  analysis: Analysis;
  /** One row over the players, with the page's heading. */
  head: ComponentChildren;
  /** Beside the board where there is room, and else below all. */
  about: ComponentChildren;
  banners?: ComponentChildren;
}

/** A record's board, controls, moves and comments. It knows neither where the record came from nor where edits go. */
export function Viewer({ analysis, head, about, banners }: ViewerProps) {
  const [typing, setTyping] = useState<string | null>(null);
  const [helping, setHelping] = useState(false);
  const parts = useMemo<KeyTargets>(
    () => ({
      analysis,
      aim: new ViewerAim(analysis),
      autoplay: new Autoplay(analysis),
      startTyping: setTyping,
      showHelp: () => setHelping(true),
    }),
    [analysis],
  );
  const { aim, autoplay } = parts;
  useEffect(() => autoplay.run(), [autoplay]);
  useKeys(parts);
  useNarration(analysis);

  return (
    <div class="viewer">
      <div class="viewer-head">{head}</div>
      <Sides analysis={analysis} />
      <ViewerBoard analysis={analysis} aim={aim} typing={typing} onTypingEnd={() => setTyping(null)} />
      <div class="viewer-panel card">
        <MoveStrip analysis={analysis} />
        <Stepper analysis={analysis} autoplay={autoplay} onHelp={parts.showHelp} />
        <Prompt analysis={analysis} aim={aim} autoplay={autoplay} onType={() => setTyping("")} />
        <Tools analysis={analysis} aim={aim} />
        <Remarks analysis={analysis} />
        <MoveTree analysis={analysis} />
      </div>
      <section class="viewer-about" aria-label={t().viewer.about.title}>
        {about}
      </section>
      <Notices analysis={analysis}>{banners}</Notices>
      {helping && <HelpDialog onClose={() => setHelping(false)} />}
    </div>
  );
}
