import { Check, CircleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { describeKind } from "../archive/words";
import { t } from "../i18n/language";
import { storageState } from "../saved/library";
import { useTab } from "../shell/useTab";
import type { Desk } from "./desk";

/** The game's name, its kind, and whether it is saved. */
export function Head({ desk, children }: { desk: Desk; children: ComponentChildren }) {
  const title = useTitle(desk);
  const saved = storageState.value === "ok";
  return (
    <>
      <div class="game-title">
        <h1 class="clipped" title={title} dir="auto">
          {title}
        </h1>
        <div class="quiet">
          <span class="clipped">{describeKind(desk.analysis.header.game)}</span>
          {desk.label.value && (
            <span class="save-state" data-state={saved ? "saved" : "failed"}>
              {saved ? <Check /> : <CircleAlert />}
              {t().study.states[saved ? "saved" : "failed"]}
            </span>
          )}
        </div>
      </div>
      {children}
    </>
  );
}

/** The heading of the board-only view, for the tab and for screen readers. */
export function HiddenHead({ desk }: { desk: Desk }) {
  return <h1 class="visually-hidden">{useTitle(desk)}</h1>;
}

/** The page's heading, which the tab gets too. */
function useTitle(desk: Desk): string {
  const title = desk.label.value?.name || t().studio.title;
  useTab(title);
  return title;
}
