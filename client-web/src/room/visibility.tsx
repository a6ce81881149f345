/** Who can watch a room: said in plain words, and changed. */

import { Radio, RadioOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { explain, t } from "../i18n/language";
import { announce } from "../ui/announcer";
import { Button } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { Choices } from "../ui/fields";
import { ErrorNote } from "../ui/Note";
import type { View, Visibility } from "../wire/generated";
import { problemOf } from "../wire/http";
import { useRequest } from "../wire/useRequest";
import { hasOpenSeat } from "./entrances";
import type { Visit } from "./visit";

interface VisibilityProps {
  visit: Visit;
  view: View;
}

/** One press lists the room, and another takes it back. A private room is opened only under Share. */
export function ListButton({ visit, view, look }: VisibilityProps & { look: string }) {
  const { busy, run } = useRequest();
  if (view.visibility === "private") return null;
  const listed = view.visibility === "public";
  const wanted = listed ? "unlisted" : "public";
  const toggle = async () => {
    try {
      await visit.setVisibility(wanted);
      announce(`${t().live.visibility[wanted].name}. ${meaningOf({ ...view, visibility: wanted })}`);
    } catch (error) {
      // Beside a result there is no room for a note.
      visit.notice.value = problemOf(error);
    }
  };
  return (
    <Button class={look} icon={listed ? RadioOff : Radio} busy={busy} onPress={() => run(toggle)}>
      <span>{listed ? t().live.unlist : t().live.list}</span>
    </Button>
  );
}

/** For a waiting screen. */
export function Listing({ visit, view }: VisibilityProps) {
  return (
    <div class="listing">
      <p class="quiet small">
        <strong>{t().live.visibility[view.visibility].name}.</strong> {meaningOf(view)}
      </p>
      <ListButton visit={visit} view={view} look="small" />
    </div>
  );
}

/** Every choice that this player has. Only the creator can close a room, or open it again. */
export function VisibilityField({ visit, view }: VisibilityProps) {
  const { problem, run } = useRequest();
  const [confirming, setConfirming] = useState(false);
  const text = t().live;
  const creator = visit.session.creator.value;
  const open: Visibility[] = ["unlisted", "public"];
  const choices: Visibility[] = creator ? [...open, "private"] : open;
  const locked = !choices.includes(view.visibility);
  const set = (visibility: Visibility) => void run(() => visit.setVisibility(visibility));
  const watched = view.spectators > 0;
  return (
    <div class="field">
      {locked ? (
        <p class="field-label">{text.visibility.private.name}</p>
      ) : (
        <Choices
          label={text.whoCanWatch}
          options={choices.map((value) => ({ value, label: text.visibility[value].name }))}
          value={view.visibility}
          onChange={(visibility) =>
            visibility === "private" && watched ? setConfirming(true) : set(visibility)
          }
        />
      )}
      <p class="quiet small" aria-live="polite">
        {meaningOf(view)} {locked && text.onlyCreator}
      </p>
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      {confirming && (
        <ConfirmDialog
          title={text.privateTitle}
          text={text.privateText}
          action={text.makePrivate}
          onConfirm={() => set("private")}
          onClose={() => setConfirming(false)}
        />
      )}
    </div>
  );
}

function meaningOf(view: View): string {
  const { visibility, publicToWatch } = t().live;
  return view.visibility === "public" && !hasOpenSeat(view)
    ? publicToWatch
    : visibility[view.visibility].meaning;
}
