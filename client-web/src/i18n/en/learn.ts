export const learn = {
  title: "How to play Omok",
  lead: "Two players take turns placing stones. Five in a row wins, but a trapped pair can be taken off the board.",
  five: {
    title: "Make five in a row",
    text: "Five or more of your stones in one line win at once: across, down or diagonally. Black’s first stone is placed on the centre, so White makes the first choice.",
    caption: "Black wins on a diagonal.",
  },
  dead: {
    title: "A trapped pair is dead",
    text: "Exactly two stones side by side, with an enemy stone at each end of their line, are a dead pair. The board rings them. One stone or three are never dead, and the edge traps nothing.",
    caption: "The pair is dead. The three are safe.",
  },
  remove: {
    title: "Remove it, or leave it",
    text: "On your turn you may remove any of your opponent’s dead pairs, before or after placing your stone. Both stones go, and their points are free at once. Until then they stay and block those points. Taking stones never wins by itself.",
    caption: "Black has removed the pair, and played where it stood.",
  },
  step: {
    title: "Mind where you step",
    text: "Only the position counts. If you make a pair between two enemy stones, it is dead too. It lives again if one of those stones is removed.",
    caption: "White has just played into a trap.",
  },
  choose: {
    title: "One stone, two pairs",
    text: "A stone can lie in several dead pairs. You choose which to remove, and the other pair is then broken. Dead stones still count towards five in a row for as long as they stay.",
    caption: "Black can take either pair, but not both.",
  },
  turnTitle: "Your turn, step by step",
  turnSteps: [
    "Remove dead pairs, if you like.",
    "Place one stone.",
    "Remove more dead pairs, if you like.",
    "Press Done.",
  ],
  turnNote:
    "You may pass instead of placing a stone. Two passes in a row tie the game, and so does a full board with no dead pair. Auto Done presses Done for you when there is nothing to remove.",
  nextTitle: "The next game",
  next: "Rematch gives Black to the loser, and swaps the colours after a tie. New game keeps the colours, and Swap & new exchanges them. The other player has to accept, and the room keeps the score.",
};
