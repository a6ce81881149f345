import type { Plugin } from "vite";
import { classicScript } from "./classicScript.ts";
import type { EarlyFiles } from "./src/early.ts";

/**
 * Adds `src/early.ts` to the page, and names the files that it may fetch in its tag.
 * A module would run too late, and the policy allows no inline script.
 */
export function earlyScript(): Plugin {
  let file = "";
  return {
    name: "early script",
    apply: "build",
    async renderStart() {
      const source = await classicScript("src/early.ts");
      file = this.getFileName(this.emitFile({ type: "asset", name: "early.js", source }));
    },
    transformIndexHtml(html, { bundle = {} }) {
      const files: EarlyFiles = { languages: {}, table: [] };
      for (const output of Object.values(bundle)) {
        const source = output.type === "chunk" ? output.facadeModuleId : null;
        const language = /\/i18n\/(\w+)\/index\.ts$/.exec(source ?? "")?.[1];
        if (language) files.languages[language] = output.fileName;
        if (!output.fileName.startsWith("assets/table-")) continue;
        files.table.push(output.fileName, ...(output.type === "chunk" ? output.imports : []));
      }
      // First of all, it gets the connection that brought the page, and waits for no style sheet.
      const tag = `<script src="./${file}" data-files='${JSON.stringify(files)}'></script>`;
      return html.replace('<script type="module"', `${tag}\n    $&`);
    },
  };
}
