/** The choices that are offered both in Settings and beside the board's colours. */

import { t } from "../i18n/language";
import { preferences, THEMES } from "../settings/preferences";
import { Choices } from "../ui/fields";
import { borrowedLook, changeLook, ownLook } from "./current";
import { COORDINATES } from "./look";

export function PageThemeChoices() {
  const text = t().settings;
  return (
    <Choices
      label={text.theme}
      options={THEMES.map((value) => ({ value, label: text.themes[value] }))}
      value={preferences.current.value.theme}
      onChange={(theme) => preferences.update({ theme })}
    />
  );
}

export function CoordinateChoices() {
  const text = t().settings;
  return (
    <Choices
      label={text.coordinates}
      options={COORDINATES.map((value) => ({ value, label: text.coordinateKinds[value] }))}
      value={ownLook.value.coordinates}
      hint={borrowedLook.value ? text.hostsCoordinates : undefined}
      onChange={(coordinates) => changeLook({ coordinates })}
    />
  );
}
