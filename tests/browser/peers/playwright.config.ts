import { defineConfig } from "@playwright/test";
import base from "../playwright.config";

export default defineConfig(base, {
  testDir: ".",
  testMatch: "*.peers.ts",
  outputDir: "../../../test-results",
  // A lost path is looked for again only every 15 s.
  expect: { timeout: 45_000 },
  timeout: 180_000,
});
