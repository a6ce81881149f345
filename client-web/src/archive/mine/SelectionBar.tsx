import { Eye, EyeOff, Folder, Globe, GlobeLock, Trash2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { explain, t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Menu, type MenuItem } from "../../ui/Menu";
import { ErrorNote, Note } from "../../ui/Note";
import type { GameCard, HoldingChange } from "../../wire/generated";
import { useRequest } from "../../wire/useRequest";
import { changeGame, deleteGame } from "../api";
import { gamesChanged } from "../list/changes";
import { DeleteDialog, GroupDialog, PublishDialog } from "../owner/dialogs";

interface SelectionBarProps {
  shown: readonly GameCard[];
  /** Whether the search has games beyond those. */
  hasMore: boolean;
  selected: ReadonlySet<string>;
  /** Null ends the selecting. */
  onSelect: (selected: ReadonlySet<string> | null) => void;
}

type Question = "group" | "publish" | "withdraw" | "delete";

/** Acts on the selected games among those shown, and never on one that a search has since left out. */
export function SelectionBar({ shown, hasMore, selected, onSelect }: SelectionBarProps) {
  const { archive, owner } = t();
  const [asking, ask] = useState<Question | null>(null);
  const { busy, problem, run } = useRequest();
  const cards = shown.filter(({ id }) => selected.has(id));
  const none = cards.length === 0;
  const all = !none && cards.length === shown.length;
  const hidden = !none && cards.every(({ mine }) => mine?.hidden);
  const voiced = cards.filter(({ mine }) => mine?.published !== null);

  const finish = () => {
    onSelect(null);
    // The bar goes, and the focus with it, once any dialog has handed that back.
    setTimeout(() => document.querySelector<HTMLElement>(".select-games")?.focus({ preventScroll: true }));
  };
  /** After a failure the rest stay selected, to be tried again. */
  const each = async (games: readonly GameCard[], act: (id: string) => Promise<unknown>) => {
    try {
      for (const { id } of games) await act(id);
    } finally {
      gamesChanged();
    }
    finish();
  };
  const change = (to: HoldingChange) => each("published" in to ? voiced : cards, (id) => changeGame(id, to));

  const more: MenuItem[] = [
    { icon: Globe, label: owner.publish, onPress: () => ask("publish") },
    { icon: GlobeLock, label: owner.withdraw, onPress: () => ask("withdraw") },
  ];
  const onClose = () => ask(null);
  return (
    <section class="selection-bar card" aria-label={archive.select}>
      {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
      {all && hasMore && <Note>{archive.notAllShown}</Note>}
      <label class="selection-count">
        <input
          type="checkbox"
          checked={all}
          indeterminate={!all && !none}
          aria-label={archive.selectAll}
          onChange={() => onSelect(new Set(all ? [] : shown.map(({ id }) => id)))}
        />
        <span role="status">{archive.selected(cards.length)}</span>
      </label>
      <div class="selection-actions">
        <Button
          class="plain selection-publish"
          icon={Globe}
          disabled={voiced.length === 0}
          onPress={() => ask("publish")}
        >
          {owner.publish}
        </Button>
        <Button class="plain" icon={Folder} disabled={none} onPress={() => ask("group")}>
          <span class="wide-only">{owner.regroup}</span>
        </Button>
        <Button
          class="plain"
          icon={hidden ? Eye : EyeOff}
          disabled={none}
          busy={busy}
          onPress={() => void run(() => change({ hidden: !hidden }))}
        >
          <span class="wide-only">{hidden ? owner.unhide : owner.hide}</span>
        </Button>
        <Button class="plain" icon={Trash2} disabled={none} onPress={() => ask("delete")}>
          <span class="wide-only">{owner.remove}</span>
        </Button>
        <Menu label={archive.moreActions} items={more} disabled={voiced.length === 0} />
        <Button class="plain" icon={X} label={archive.endSelecting} onPress={finish} />
      </div>
      {asking === "group" && <GroupDialog cards={cards} change={change} onClose={onClose} />}
      {(asking === "publish" || asking === "withdraw") && (
        <PublishDialog cards={voiced} published={asking === "publish"} change={change} onClose={onClose} />
      )}
      {asking === "delete" && (
        <DeleteDialog cards={cards} remove={() => each(cards, deleteGame)} onClose={onClose} />
      )}
    </section>
  );
}
