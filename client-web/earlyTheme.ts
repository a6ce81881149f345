import type { Plugin } from "vite";
import { classicScript } from "./classicScript.ts";

/** Has the page wait for its theme. A module would run too late, and the policy allows no inline script. */
export function earlyTheme(): Plugin {
  let file = "";
  return {
    name: "early theme",
    apply: "build",
    async renderStart() {
      const source = await classicScript("src/settings/earlyTheme.ts");
      file = this.getFileName(this.emitFile({ type: "asset", name: "theme.js", source }));
    },
    transformIndexHtml: () => [{ tag: "script", attrs: { src: `./${file}` }, injectTo: "head" }],
  };
}
