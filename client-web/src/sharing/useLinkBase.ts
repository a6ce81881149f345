import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { siteUrl } from "../shell/router";
import * as api from "../wire/api";
import type { Site } from "../wire/generated";
import { type LinkBase, linkBase } from "./linkBase";

/** Undefined until the first answer, and null if there was none. */
const site = signal<Site | null | undefined>(undefined);

/** Null while loading, so that a link which is about to change is never shown. */
export function useLinkBase(): LinkBase | null {
  useEffect(() => {
    // Asked again each time: a laptop's address changes with its network.
    api.site().then(
      (answer) => {
        site.value = answer;
      },
      () => {
        site.value ??= null;
      },
    );
  }, []);
  return site.value === undefined ? null : linkBase(site.value, siteUrl(""));
}
