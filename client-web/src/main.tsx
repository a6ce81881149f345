import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { render } from "preact";
import { followLanguage } from "./i18n/language";
import { followThemeColour } from "./offline/themeColour";
import { followReleases } from "./offline/updates";
import { followAppearance } from "./settings/appearance";
import { App } from "./shell/App";
import { guardDoublePresses } from "./ui/doublePress";

document.getElementById("unloaded")?.remove();
followAppearance();
guardDoublePresses();
void followLanguage().then(() => {
  const root = document.getElementById("app");
  if (root) render(<App />, root);
  followThemeColour();
  void followReleases();
});
