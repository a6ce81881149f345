import type { Plugin } from "vite";
import { classicScript } from "./classicScript.ts";
import type { EarlyFiles } from "./src/early.ts";

/**
 * Adds `src/early.ts` to the page, and names the files that it may fetch in its tag.
 * It is inline, since a file would cost a round trip. The server allows it by its hash.
 */
export function earlyScript(): Plugin {
  return {
    name: "early script",
    apply: "build",
    async transformIndexHtml(html, { bundle = {} }) {
      const files: EarlyFiles = { languages: {}, table: [], surface: [] };
      for (const output of Object.values(bundle)) {
        const source = output.type === "chunk" ? output.facadeModuleId : null;
        const language = /\/i18n\/(\w+)\/index\.ts$/.exec(source ?? "")?.[1];
        if (language) files.languages[language] = output.fileName;
        if (output.fileName.startsWith("assets/surface-")) files.surface.push(output.fileName);
        if (!output.fileName.startsWith("assets/table-")) continue;
        files.table.push(output.fileName, ...(output.type === "chunk" ? output.imports : []));
      }
      const source = (await classicScript("src/early.ts")).trim();
      if (/<\/?script|<!--/i.test(source)) throw new Error("The early script cannot stand in a page.");
      // First of all, so that it waits for no style sheet.
      const tag = `<script data-files='${JSON.stringify(files)}'>${source}</script>`;
      return html.replace('<script type="module"', (next) => `${tag}\n    ${next}`);
    },
  };
}
