import { Globe, GlobeLock, Pencil, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { setQuery } from "../../shell/router";
import { Menu } from "../../ui/Menu";
import type { GameGroup } from "../../wire/generated";
import { changeGroup, deleteGroup } from "../api";
import { gamesChanged } from "../list/changes";
import { ActionDialog } from "../owner/ActionDialog";
import { GroupField } from "../owner/GroupField";

type Question = "rename" | "publishing" | "withdrawing" | "deleting";

/** What can be done to every game of a group at once, hidden ones too. */
export function GroupMenu({ group: { name, games } }: { group: GameGroup }) {
  const { owner, archive, common } = t();
  const [asking, ask] = useState<Question | null>(null);
  const [newName, setNewName] = useState(name);
  const onClose = () => ask(null);
  const moveTo = (group: string) => {
    setQuery({ group });
    gamesChanged();
  };
  const rename = () => {
    setNewName(name);
    ask("rename");
  };
  const subject = <h3>{archive.wholeGroup(name, t().record.games(games))}</h3>;
  return (
    <>
      <Menu
        label={owner.actions(name)}
        items={[
          { icon: Pencil, label: archive.renameGroup, onPress: rename },
          { icon: Globe, label: archive.publishGroup, onPress: () => ask("publishing") },
          { icon: GlobeLock, label: archive.withdrawGroup, onPress: () => ask("withdrawing") },
          { icon: Trash2, label: archive.deleteGroup, dangerous: true, onPress: () => ask("deleting") },
        ]}
      />
      {asking === "rename" && (
        <ActionDialog
          title={archive.renameGroup}
          action={common.save}
          act={() => changeGroup(name, { group: newName }).then(() => moveTo(newName.trim().normalize()))}
          onClose={onClose}
        >
          <GroupField group={newName} onChange={setNewName} firstFocus />
          <p class="quiet small">{archive.renameGroupHint}</p>
        </ActionDialog>
      )}
      {(asking === "publishing" || asking === "withdrawing") && (
        <ActionDialog
          title={owner[asking].title}
          action={owner[asking].action}
          act={() => changeGroup(name, { published: asking === "publishing" }).then(gamesChanged)}
          onClose={onClose}
        >
          {subject}
          <p>{owner[asking].effect}</p>
          <p>{owner[asking].played}</p>
        </ActionDialog>
      )}
      {asking === "deleting" && (
        <ActionDialog
          title={owner.deleting.title}
          action={owner.remove}
          dangerous
          act={() => deleteGroup(name).then(() => moveTo(""))}
          onClose={onClose}
        >
          {subject}
          <p>{owner.deleting.effect}</p>
          <p>{owner.deleting.played}</p>
        </ActionDialog>
      )}
    </>
  );
}
