export const position = {
  playFromHere: "Play from here",
  fromPosition: "From a position",
  start: "Starting position",
  movesFirst: (side: string) => `${side} moves first`,
  keep: "Start from the same position",
  kept: (side: string) => `${side} moves first. The board keeps its size, and there is no opening.`,
  dropped: "The game starts on an empty board, in the usual way.",
  download: "Download this position",
  image: (format: string) => `${format} image`,
  notDrawn: "The picture could not be made. Check your connection and reload the page.",
};
