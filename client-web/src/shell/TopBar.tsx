import { Languages, Settings } from "lucide-preact";
import { useState } from "preact/hooks";
import { currentLanguage, t } from "../i18n/language";
import { LANGUAGES } from "../i18n/languages";
import { ReadyNotice } from "../offline/CopyStatus";
import { UpdateOffer } from "../offline/UpdateOffer";
import { RoomBehind } from "../room/RoomBehind";
import { roomBehind } from "../room/wayBack";
import { preferences } from "../settings/preferences";
import { SettingsDialog } from "../settings/SettingsDialog";
import { Button } from "../ui/Button";
import { Destinations } from "./Destinations";
import logo from "./icon.svg?no-inline";
import { Link } from "./Link";
import { route } from "./router";
import { SITE_NAME } from "./site";

/** What fits beside the buttons on a phone, at full size. */
const SHORT_NAME_CHARS = 7;

export function TopBar() {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const { page } = route.value;
  const room = roomBehind.value;
  return (
    <header class="top-bar">
      <Link to="" class="brand">
        <img src={logo} alt="" width="26" height="26" />
        <span class={SITE_NAME.length > SHORT_NAME_CHARS ? "brand-long" : "clipped"}>{SITE_NAME}</span>
      </Link>
      {room && <RoomBehind key={room} room={room} />}
      <UpdateOffer />
      <Destinations atTable={["room", "local", "pairing"].includes(page) || room !== undefined} />
      <div class="button plain language">
        <Languages />
        <span class="top-bar-label" aria-hidden="true">
          {LANGUAGES[currentLanguage()].name}
        </span>
        <select
          aria-label={t().shell.language}
          value={currentLanguage()}
          onChange={(event) => preferences.update({ language: event.currentTarget.value })}
        >
          {Object.entries(LANGUAGES).map(([code, { name }]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <Button
        class="plain"
        icon={Settings}
        label={t().settings.title}
        onPress={() => setSettingsOpen(true)}
      />
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
      <ReadyNotice />
    </header>
  );
}
