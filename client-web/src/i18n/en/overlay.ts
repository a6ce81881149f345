export const overlay = {
  layout: "Shape",
  layouts: { wide: "Wide 16:9", tall: "Tall 9:16" },
  parts: {
    names: "Name cards",
    turn: "Whose turn it is",
    last: "Last move",
    tally: "Vote tally",
    qr: "QR code for viewers",
  },
  preview: "The overlay, with a sample game",
  link: "Overlay link",
  howTo: (width: number, height: number) =>
    `In OBS, add a Browser source with this link, ${width} wide and ${height} high. The background is transparent.`,
  roomLook: "The link holds your theme and coordinates as they are now. If you change them, copy it again.",
  liveLook: "The overlay follows the host’s theme and coordinates, and each new game.",
  lastMove: "Last move",
  vote: "Vote now",
  wins: (games: number) => `${games} won`,
  waiting: "Waiting for the players",
  private: "This room is private. The board will appear here once anyone with the link may watch.",
  gone: "This board is no longer live.",
};
