import { t } from "../i18n/language";
import { CoordinateChoices, PageThemeChoices } from "../look/choices";
import { LookButton } from "../look/LookButton";
import { AppFacts } from "../offline/AppFacts";
import { SERVERLESS } from "../offline/serverless";
import { Link } from "../shell/Link";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { KeyList } from "../ui/KeyList";
import { NotifySwitch } from "./NotifySwitch";
import { preferences } from "./preferences";
import "./settings.css";

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { sound, animation } = preferences.current.value;
  const text = t().settings;
  const shortcuts = [
    { keys: ["Enter", "Space"], does: text.keyPlay },
    { keys: ["←", "↑", "↓", "→"], does: text.keyCursor },
    { keys: ["←", "→", "Home", "End"], does: text.keyStep },
    { keys: ["/", "1–9"], does: text.keyType },
    { keys: ["O"], does: text.keyOffer },
    { keys: ["B", "T"], does: text.keyRead },
  ];
  return (
    <Dialog title={text.title} onClose={onClose}>
      <PageThemeChoices />
      <CoordinateChoices />
      <LookButton />
      <Switch label={text.sound} on={sound} onChange={(sound) => preferences.update({ sound })} />
      <Switch
        label={text.animation}
        on={animation}
        onChange={(animation) => preferences.update({ animation })}
      />
      {!SERVERLESS && <NotifySwitch />}
      <p>
        {/* Beside the page, which may be a game in play. */}
        <Link to="privacy" aside>
          {t().shell.privacy}
        </Link>
      </p>
      <section class="shortcuts stack tight small">
        <h3 class="field-label">{text.keys}</h3>
        <KeyList shortcuts={shortcuts} />
      </section>
      <AppFacts />
    </Dialog>
  );
}
