/** What an owner is asked before a change to one game, or to several. */

import { useState } from "preact/hooks";
import { t } from "../../i18n/language";
import type { GameCard, HoldingChange } from "../../wire/generated";
import { audienceText, cardTitle, rowTitle } from "../cardWords";
import { ActionDialog } from "./ActionDialog";
import { GameNameField } from "./GameNameField";
import { GroupField } from "./GroupField";

interface ChangeProps {
  cards: readonly GameCard[];
  change: (change: HoldingChange) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ card, change, onClose }: Omit<ChangeProps, "cards"> & { card: GameCard }) {
  const { owner, common } = t();
  const [name, setName] = useState(card.mine?.name ?? "");
  return (
    <ActionDialog title={owner.rename} action={common.save} act={() => change({ name })} onClose={onClose}>
      <GameNameField
        name={name}
        unnamed={cardTitle({ ...card, mine: card.mine && { ...card.mine, name: null } })}
        onChange={setName}
      />
      <p class="quiet small">{owner.nameHint}</p>
    </ActionDialog>
  );
}

export function GroupDialog({ cards, change, onClose }: ChangeProps) {
  const { owner, common } = t();
  const [first = "", ...others] = new Set(cards.map(({ mine }) => mine?.group ?? ""));
  const [group, setGroup] = useState(others.length === 0 ? first : "");
  return (
    <ActionDialog title={owner.regroup} action={common.save} act={() => change({ group })} onClose={onClose}>
      <GroupField group={group} onChange={setGroup} firstFocus />
      <p class="quiet small">{owner.groupHint}</p>
    </ActionDialog>
  );
}

export function PublishDialog({ cards, published, change, onClose }: ChangeProps & { published: boolean }) {
  const text = published ? t().owner.publishing : t().owner.withdrawing;
  const [only] = cards.length === 1 ? cards : [];
  return (
    <ActionDialog title={text.title} action={text.action} act={() => change({ published })} onClose={onClose}>
      <Subject cards={cards} />
      <p>{text.effect}</p>
      {cards.some(({ kind }) => kind === "played") && <p>{text.played}</p>}
      {published && cards.some(({ mine }) => mine?.awaits_game) && <p>{t().owner.publishing.study}</p>}
      {only && <p class="quiet small">{t().owner.now(audienceText(only))}</p>}
    </ActionDialog>
  );
}

export function DeleteDialog({
  cards,
  remove,
  onClose,
}: Omit<ChangeProps, "change"> & { remove: () => Promise<unknown> }) {
  const { deleting, remove: action } = t().owner;
  const has = (kind: GameCard["kind"]) => cards.some((card) => card.kind === kind);
  return (
    <ActionDialog title={deleting.title} action={action} dangerous act={remove} onClose={onClose}>
      <Subject cards={cards} />
      <p>{deleting.effect}</p>
      {has("played") && <p>{deleting.played}</p>}
      {has("study") && <p>{deleting.study}</p>}
    </ActionDialog>
  );
}

function Subject({ cards }: { cards: readonly GameCard[] }) {
  const [only] = cards.length === 1 ? cards : [];
  return <h3 dir="auto">{only ? rowTitle(only) : t().record.games(cards.length)}</h3>;
}
