import {
  Check,
  CircleAlert,
  CloudOff,
  Eye,
  type LucideIcon,
  RefreshCw,
  Share2,
  Undo2,
  Users,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { cardTitle } from "../../archive/cardWords";
import { OwnerMenu } from "../../archive/owner/OwnerMenu";
import { describeKind, verdictText } from "../../archive/words";
import { t } from "../../i18n/language";
import { navigate } from "../../shell/router";
import { useTab } from "../../shell/useTab";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/fields";
import { roomToken } from "./api";
import { ShareDialog } from "./ShareDialog";
import type { Saving, Sitting } from "./sitting";

const ICONS: Record<Saving, LucideIcon> = {
  saved: Check,
  saving: RefreshCw,
  offline: CloudOff,
  failed: CircleAlert,
};

/** The title; for a study, whether it is saved, who is there, and the switch for following them. */
export function Head({ sitting }: { sitting: Sitting }) {
  const [sharing, setSharing] = useState(false);
  const card = sitting.card.value;
  const link = sitting.link.value;
  const visitors = link?.state.value === "lost" ? 0 : (link?.presence.value?.visitors ?? 0);
  const title = cardTitle(card);
  const { study } = t();
  const shared = link?.following.shared.value ?? null;
  const astray =
    visitors > 1 && !link?.following.on.value && shared !== null && shared !== sitting.analysis.stop.value.id;
  // While a study is being made the card is still its game's, which Publish and Delete must not reach.
  const isOwnCard = link ? card.id === link.id : sitting.saving.value === null;
  useTab(title);
  return (
    <>
      <div class="game-title">
        <h1 class={astray ? "visually-hidden" : "clipped"} title={title} dir="auto">
          {title}
        </h1>
        {astray && (
          <Button class="primary rejoin" icon={Undo2} onPress={() => link?.following.switch(true)}>
            <span class="clipped">{study.rejoin}</span>
          </Button>
        )}
        <div class="quiet">
          {sitting.saving.value === null && (
            <span class="clipped">
              {describeKind(card.game)}
              {card.result && ` · ${verdictText(card.result)}`}
            </span>
          )}
          <SaveState sitting={sitting} />
          {visitors > 1 && (
            <span class="visitors">
              <Users />
              {study.here(visitors)}
            </span>
          )}
        </div>
      </div>
      {link && visitors > 1 && (
        <Switch
          label={study.follow}
          hint={study.followHint}
          on={link.following.on.value}
          onChange={(on) => link.following.switch(on)}
        />
      )}
      <Button class="plain" icon={Share2} label={t().links.share} onPress={() => setSharing(true)} />
      {isOwnCard && (
        <OwnerMenu
          card={card}
          bearer={roomToken()}
          onChange={(changed) => {
            if (changed.id === sitting.id.peek()) sitting.card.value = changed;
          }}
          onDelete={() => navigate("my-games", "replace")}
        />
      )}
      {sharing && <ShareDialog sitting={sitting} onClose={() => setSharing(false)} />}
    </>
  );
}

function SaveState({ sitting }: { sitting: Sitting }) {
  const saving = sitting.saving.value;
  const link = sitting.link.value;
  const { study } = t();
  if (saving === null) return null;
  let [Icon, words] = [ICONS[saving], study.states[saving]];
  if (saving === "saved" && link?.state.value === "lost") [Icon, words] = [CloudOff, study.disconnected];
  else if (saving === "saved" && !link?.mayEdit.value) [Icon, words] = [Eye, study.readOnly];
  return (
    <>
      <span class="study-badge">{t().record.study}</span>
      <span class="save-state" data-state={saving}>
        <Icon />
        <span class="clipped">{words}</span>
      </span>
      {/* Every move would otherwise be followed by "Saving" and "Saved". */}
      <span class="visually-hidden" role="status">
        {(saving === "offline" || saving === "failed") && words}
      </span>
    </>
  );
}
