import { siteUrl } from "../../shell/router";
import { saveFile } from "../../ui/saveFile";
import { deviceSecret } from "../../wire/device";
import type { ExportCheck, FileFormat, Refusal } from "../../wire/generated";
import { RequestError, request } from "../../wire/http";
import { problemIn } from "../../wire/problem";
import type { Search } from "../api";

/** One game, with the token of its room if that is private, or all that a search finds. */
export type Exported = { game: string; bearer?: string | undefined } | { search: Search };

export function check(what: Exported, format: FileFormat): Promise<ExportCheck> {
  const bearer = "game" in what ? what.bearer : undefined;
  return request("GET", pathOf(what, format, "/check"), { bearer, device: deviceSecret() });
}

export async function download(what: Exported, format: FileFormat, signal: AbortSignal): Promise<void> {
  const url = siteUrl(`api/${pathOf(what, format)}`);
  if ("search" in what && !what.search.mine) {
    // The public archive needs no secret and may be gigabytes, so the browser streams it to disk.
    Object.assign(document.createElement("a"), { href: url.href, download: "" }).click();
    return;
  }
  const [device, bearer] = [deviceSecret(), "game" in what && what.bearer];
  const headers = {
    ...(device && { "Tengen-Device": device }),
    ...(bearer && { Authorization: `Bearer ${bearer}` }),
  };
  let refusal: Partial<Refusal> | null = null;
  try {
    const response = await fetch(url, { headers, signal });
    if (response.ok) return saveFile(await response.blob(), nameOf(response));
    refusal = await response.json();
  } catch {
    // No answer, or a file that broke off, of which nothing is saved.
  }
  throw new RequestError(problemIn(refusal));
}

function pathOf(what: Exported, format: FileFormat, ending = ""): string {
  const path = "game" in what ? `games/${what.game}/export` : "exports";
  return `${path}${ending}?${new URLSearchParams({ ...("search" in what && what.search), format })}`;
}

function nameOf({ headers }: Response): string {
  const encoded = /filename\*=UTF-8''([^;]+)/.exec(headers.get("Content-Disposition") ?? "")?.[1];
  return decodeURIComponent(encoded ?? "tengen");
}
