import { EyeOff, Folder, ListChecks, MonitorSmartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language";
import type { Shelf } from "../../wire/generated";
import { choose, fieldValue } from "../list/search";
import { countText } from "../words";
import { DevicesDialog } from "./DevicesDialog";
import { GroupMenu } from "./GroupMenu";

/** More groups than this are folded. */
const GROUPS_SHOWN = 6;

interface ShelfBarProps {
  shelf: Shelf | null;
  selecting: boolean;
  /** Undefined while there is nothing to select. */
  onSelect: (() => void) | undefined;
}

/** The groups and the hidden games, and what is done with My games as a whole. */
export function ShelfBar({ shelf, selecting, onSelect }: ShelfBarProps) {
  const text = t().archive;
  const [unfolded, setUnfolded] = useState(false);
  const [linking, setLinking] = useState(false);
  const { groups = [], hidden = 0 } = shelf ?? {};
  const chosen = fieldValue("group").trim();
  const showsHidden = ["with", "only"].includes(fieldValue("hidden"));
  const shown = groups.filter(({ name }, index) => unfolded || index < GROUPS_SHOWN || name === chosen);
  const open = groups.find(({ name }) => name === chosen);
  return (
    <div class="shelf-bar">
      <div class="row">
        {shown.map(({ name, games }) => (
          <button
            key={name}
            type="button"
            class="pill"
            aria-pressed={name === chosen}
            onClick={() => choose("group", name === chosen ? "" : name)}
          >
            <Folder />
            <bdi class="clipped">{name}</bdi> <span class="quiet">{countText(games)}</span>
          </button>
        ))}
        {groups.length > GROUPS_SHOWN && (
          <button type="button" class="pill" onClick={() => setUnfolded(!unfolded)}>
            {unfolded ? t().home.showFewer : t().home.showAll(groups.length)}
          </button>
        )}
        {(hidden > 0 || showsHidden) && (
          <button
            type="button"
            class="pill"
            aria-pressed={showsHidden}
            onClick={() => choose("hidden", showsHidden ? "" : "with")}
          >
            <EyeOff />
            {text.showHidden} <span class="quiet">{countText(hidden)}</span>
          </button>
        )}
        {open && <GroupMenu group={open} />}
      </div>
      <div class="shelf-tools">
        {onSelect && (
          <button
            type="button"
            class="button plain small select-games"
            aria-pressed={selecting}
            onClick={onSelect}
          >
            <ListChecks /> {text.select}
          </button>
        )}
        <button type="button" class="button plain small" onClick={() => setLinking(true)}>
          <MonitorSmartphone /> {t().devices.open}
        </button>
      </div>
      {linking && <DevicesDialog shelf={shelf} onClose={() => setLinking(false)} />}
    </div>
  );
}
