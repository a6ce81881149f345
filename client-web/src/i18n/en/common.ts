const SIDES = ["Black", "White", "Green", "Violet"] as const;

export const common = {
  close: "Close",
  cancel: "Cancel",
  save: "Save",
  retry: "Try again",
  reload: "Reload",
  loading: "Loading…",
  home: "Go to the home page",
  unexpected: "Something went wrong. Reload the page and try again.",
  side: (side: number): string => SIDES[side] ?? SIDES[1],
  /** Takes the place of `side` while boards are paper. The opponent's may show stones, so the colour stays. */
  sideOnPaper: (side: number): string => `${SIDES[side] ?? SIDES[1]} (${"XO△□"[side] ?? "O"})`,
  omok: "Omok",
  yourName: "Your name",
  optional: "Optional",
};
