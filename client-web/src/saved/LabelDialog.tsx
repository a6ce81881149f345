import { useState } from "preact/hooks";
import { GameNameField } from "../archive/owner/GameNameField";
import { GroupPicker } from "../archive/owner/GroupPicker";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { type GameEntry, library } from "./library";
import { titleOf } from "./words";

interface LabelDialogProps {
  games: readonly GameEntry[];
  groups: readonly string[];
  /** Gets the group, just before the games move to it. */
  onMove?: ((group: string) => void) | undefined;
  onClose: () => void;
}

/** Names a game and puts it in a group, or moves several to one. */
export function LabelDialog({ games, groups, onMove, onClose }: LabelDialogProps) {
  const { owner, saved, common, record } = t();
  const only = games.length === 1 ? games[0] : undefined;
  const [first = "", ...others] = new Set(games.map(({ group }) => group));
  const [name, setName] = useState(only?.name ?? "");
  const [group, setGroup] = useState(others.length === 0 ? first : "");
  const save = (event: Event) => {
    event.preventDefault();
    const tidy = (text: string) => text.trim().normalize();
    onMove?.(tidy(group));
    void library.label(
      games.map(({ id }) => id),
      { group: tidy(group), ...(only && { name: tidy(name) }) },
    );
    onClose();
  };
  return (
    <Dialog title={only ? saved.label : owner.regroup} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        {only ? (
          <GameNameField name={name} unnamed={titleOf({ ...only, name: "" })} onChange={setName} />
        ) : (
          <h3>{record.games(games.length)}</h3>
        )}
        <GroupPicker group={group} known={groups} onChange={setGroup} firstFocus={!only} />
        <div class="row fill">
          <Button onPress={onClose}>{common.cancel}</Button>
          <Button class="primary">{common.save}</Button>
        </div>
      </form>
    </Dialog>
  );
}
