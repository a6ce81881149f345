export const offers = {
  takeback: "Take back",
  draw: "Draw",
  drawTitle: "Offer a draw?",
  drawText: "The offer stands until the next move.",
  offerDraw: "Offer a draw",
  open: {
    draw: {
      yours: (move: number) => `You offered a draw at move ${move}.`,
      theirs: (move: number) => `Your opponent offers a draw at move ${move}.`,
      watched: (side: string, move: number) => `${side} offers a draw at move ${move}.`,
    },
    takeback: {
      start: "the start",
      move: (move: number) => `move ${move}`,
      yours: (place: string) => `You asked to go back to ${place}.`,
      theirs: (place: string) => `Your opponent asks to go back to ${place}.`,
      theirsWithReply: (place: string) => `Allow a takeback to ${place}? Your reply goes too.`,
      watched: (side: string, place: string) => `${side} asks to go back to ${place}.`,
    },
  },
  lapsed: "The game moved on, so the offer has lapsed.",
  takenBack: "The turn was taken back.",
  abort: "Abort",
  abortTitle: "Abort this game?",
  abortText: "Nobody wins, and the score stays as it is.",
  claimWin: "Claim the win",
  claimDraw: "Call it a draw",
};
