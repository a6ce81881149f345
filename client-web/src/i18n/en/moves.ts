export const moves = {
  title: "Moves",
  first: "First move",
  previous: "Previous move",
  next: "Next move",
  last: "Last move",
  backToLive: "Back to live",
  backToEnd: "Back to the end",
  placed: (side: string, point: string) => `${side} plays ${point}.`,
  removed: (side: string, pair: string) => `${side} removes ${pair}.`,
  passed: (side: string) => `${side} passes.`,
  started: "The game begins.",
  deadPairs: (pairs: string) => `You may remove: ${pairs}.`,
};
