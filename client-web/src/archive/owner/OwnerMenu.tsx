import { Download, Eye, EyeOff, Folder, Globe, GlobeLock, Pencil, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { explain, t } from "../../i18n/language";
import { announce } from "../../ui/announcer";
import { Dialog } from "../../ui/Dialog";
import { Menu, type MenuItem } from "../../ui/Menu";
import { ErrorNote } from "../../ui/Note";
import type { GameCard, HoldingChange } from "../../wire/generated";
import { type Problem, problemOf } from "../../wire/http";
import { changeGame, deleteGame } from "../api";
import { cardTitle } from "../cardWords";
import { ExportDialog } from "../exporting/ExportDialog";
import { DeleteDialog, GroupDialog, NameDialog, PublishDialog } from "./dialogs";

interface OwnerMenuProps {
  card: GameCard;
  onChange: (card: GameCard) => void;
  onDelete: () => void;
  /** A token of the private room that the game was played in. */
  bearer?: string | undefined;
  /** The page's own actions, which come before Delete. */
  more?: readonly MenuItem[];
}

type Question = "name" | "group" | "publish" | "withdraw" | "export" | "delete";

/** What the reader may do with a game: export it, and whatever a copy of their own allows. */
export function OwnerMenu({ card, onChange, onDelete, bearer, more = [] }: OwnerMenuProps) {
  const { owner } = t();
  const { mine } = card;
  const [asking, ask] = useState<Question | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const change = async (change: HoldingChange) => onChange(await changeGame(card.id, change));
  const hide = (hidden: boolean) =>
    void change({ hidden }).then(
      () => hidden && announce(owner.hid),
      (error) => setProblem(problemOf(error)),
    );

  const items: MenuItem[] = [];
  if (mine) {
    items.push(
      { icon: Pencil, label: owner.rename, onPress: () => ask("name") },
      { icon: Folder, label: owner.regroup, onPress: () => ask("group") },
      mine.hidden
        ? { icon: Eye, label: owner.unhide, onPress: () => hide(false) }
        : { icon: EyeOff, label: owner.hide, onPress: () => hide(true) },
    );
  }
  if (mine?.published) items.push({ icon: GlobeLock, label: owner.withdraw, onPress: () => ask("withdraw") });
  if (mine?.published === false)
    items.push({ icon: Globe, label: owner.publish, onPress: () => ask("publish") });
  items.push({ icon: Download, label: t().exporting.title, onPress: () => ask("export") }, ...more);
  if (mine) items.push({ icon: Trash2, label: owner.remove, dangerous: true, onPress: () => ask("delete") });

  const shared = { cards: [card], onClose: () => ask(null) };
  return (
    <>
      <Menu label={owner.actions(cardTitle(card))} items={items} />
      {asking === "name" && <NameDialog card={card} change={change} onClose={shared.onClose} />}
      {asking === "group" && <GroupDialog {...shared} change={change} />}
      {(asking === "publish" || asking === "withdraw") && (
        <PublishDialog {...shared} published={asking === "publish"} change={change} />
      )}
      {asking === "export" && (
        <ExportDialog what={{ game: card.id, bearer }} onClose={shared.onClose}>
          <h3 dir="auto">{cardTitle(card)}</h3>
        </ExportDialog>
      )}
      {asking === "delete" && <DeleteDialog {...shared} remove={() => deleteGame(card.id).then(onDelete)} />}
      {problem && (
        <Dialog title={owner.notChanged} onClose={() => setProblem(null)}>
          <ErrorNote>{explain(problem)}</ErrorNote>
        </Dialog>
      )}
    </>
  );
}
