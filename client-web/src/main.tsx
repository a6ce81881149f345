import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { render } from "preact";
import { borrowedLanguage, followLanguage } from "./i18n/language";
import { followThemeColour } from "./offline/themeColour";
import { followReleases } from "./offline/updates";
import { Inside } from "./room/RoomScreen";
import { followAppearance } from "./settings/appearance";
import { App } from "./shell/App";
import { query, route } from "./shell/router";
import { fetchScreen } from "./shell/screens";
import { afterPaint } from "./ui/afterPaint";
import { guardDoublePresses } from "./ui/doublePress";

followAppearance();
guardDoublePresses();
// Or an overlay would first go on air in the language of the browser.
if (route.peek().page === "overlay") borrowedLanguage.value = query.peek().get("lang");
// Beside the language, and not after it.
fetchScreen(route.peek());
void followLanguage().then(() => {
  document.getElementById("unloaded")?.remove();
  const root = document.getElementById("app");
  if (root) render(<App />, root);
  // Reading a style before the first frame would work out every style twice.
  requestAnimationFrame(followThemeColour);
  afterPaint(Inside.fetch);
  void followReleases();
});
