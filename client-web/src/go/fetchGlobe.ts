import { isSlowNetwork } from "../connection/slow";
import { afterPaint } from "../ui/afterPaint";

let webGl: boolean | undefined;

/** Fails where there is no WebGL. On a slow network the map is drawn first, and has the network to itself. */
export async function fetchGlobe() {
  if (isSlowNetwork()) await new Promise<void>(afterPaint);
  if (!hasWebGl()) throw new Error("There is no WebGL.");
  return import("./globe/GlobeView");
}

/** Asked first, so that a browser without it is spared the download. */
export function hasWebGl(): boolean {
  if (webGl === undefined) {
    const context = document.createElement("canvas").getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    webGl = context !== null;
  }
  return webGl;
}
