let webGl: boolean | undefined;

export function fetchGlobe() {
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
