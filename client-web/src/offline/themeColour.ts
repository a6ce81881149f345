/** Gives the browser's bars, and the installed app's, the colour of the page, which it has once it is drawn. */
export function followThemeColour(): void {
  const root = document.documentElement;
  const paint = () => {
    const colour = getComputedStyle(root).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  };
  new MutationObserver(paint).observe(root, { attributeFilter: ["data-theme"] });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint);
  paint();
}
