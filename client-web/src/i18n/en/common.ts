export const common = {
  close: "Close",
  cancel: "Cancel",
  save: "Save",
  retry: "Try again",
  reload: "Reload",
  loading: "Loading…",
  home: "Go to the home page",
  unexpected: "Something went wrong. Reload the page and try again.",
  side: (side: number): string => (side === 0 ? "Black" : "White"),
  /** Takes the place of `side` while boards are paper. The opponent's may show stones, so the colour stays. */
  sideOnPaper: (side: number): string => (side === 0 ? "Black (X)" : "White (O)"),
  omok: "Omok",
  yourName: "Your name",
  optional: "Optional",
};
