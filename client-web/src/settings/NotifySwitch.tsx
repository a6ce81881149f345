import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Switch } from "../ui/fields";
import { ErrorNote } from "../ui/Note";
import { askToNotify, mayNotify, type Obstacle, obstacleToNotifying } from "./notifications";
import { preferences } from "./preferences";

/** It shows as on only while the browser allows notifications too. */
export function NotifySwitch() {
  const wanted = preferences.current.value.notify;
  const [asked, setAsked] = useState<{ obstacle: Obstacle | "unanswered" | null }>({
    obstacle: wanted ? obstacleToNotifying() : null,
  });
  const text = t().settings;

  async function change(on: boolean): Promise<void> {
    const obstacle = on ? await askToNotify() : null;
    preferences.update({ notify: on && obstacle === null });
    // A new object each time, so that a switch that was refused is drawn as off again.
    setAsked({ obstacle });
  }

  return (
    <div class="stack tight">
      <Switch label={text.notify} hint={text.notifyHint} on={wanted && mayNotify()} onChange={change} />
      {asked.obstacle && <ErrorNote>{text.cannotNotify[asked.obstacle]}</ErrorNote>}
    </div>
  );
}
