export const offers = {
  takeback: "Take back",
  draw: "Draw",
  drawTitle: "Offer a draw?",
  drawText: "The offer stands until the next move.",
  offerDraw: "Offer a draw",
  open: {
    draw: {
      yours: "You offered a draw.",
      theirs: "Your opponent offers a draw.",
      watched: (side: string) => `${side} offers a draw.`,
    },
    takeback: {
      yours: "You asked to take back your last turn.",
      theirs: "Your opponent asks to take back their last turn.",
      watched: (side: string) => `${side} asks to take back a turn.`,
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
