export const learn = {
  title: "How to play",
  contents: "Contents",
  five: {
    title: "Make five in a row",
    text: "Five or more of your stones in one line win at once: across, down or diagonally. Black’s first stone is placed on the centre, so White makes the first choice.",
  },
  dead: {
    title: "A trapped pair is dead",
    text: "Exactly two stones side by side, with an enemy stone at each end of their line, are a dead pair. The board rings them. One stone or three are never dead, and the edge traps nothing.",
  },
  remove: {
    title: "Remove it, or leave it",
    text: "On your turn you may remove any of your opponent’s dead pairs, before or after placing your stone. Both stones go, and their points are free at once. Until then they stay and block those points. Taking stones never wins by itself.",
  },
  step: {
    title: "Mind where you step",
    text: "Only the position counts. If you make a pair between two enemy stones, it is dead too. It lives again if one of those stones is removed.",
  },
  choose: {
    title: "One stone, two pairs",
    text: "A stone can lie in several dead pairs. You choose which to remove, and the other pair is then broken. Dead stones still count towards five in a row for as long as they stay.",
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
  goTitle: "Surround, capture, count",
  goSteps: [
    "Take turns placing a piece on an empty point. Points are neighbours where a line joins them, and neighbouring pieces of one side are a group.",
    "A group whose every neighbour is an enemy piece is captured. You may not enclose your own group, or bring back an earlier position.",
    "Play stops when everyone passes, agrees to a truce, or a side places its last piece. Then you mark dead groups and agree.",
    "Empty points that only your pieces border are your territory. You score a point for each of those, each prisoner, and each of your pieces, played or not.",
  ],
  chapters: {
    omok: {
      title: "Omok",
      lead: "Two players take turns placing stones. Five in a row wins, but a trapped pair can be taken off the board.",
    },
    windows: {
      title: "Capture windows",
      lead: "The capture window is how long you may go on removing dead pairs after you have placed your stone. It is chosen when the game is set up.",
    },
    fiveInARow: {
      title: "Five in a row",
      lead: "Three games with no captures and no Done. Black starts anywhere. You may pass; two passes in a row, or a full board, tie the game.",
    },
    boards: {
      title: "Walls, portals and the torus",
      lead: "Any board from 5×5 to 26×26 can be built on. Fives and dead pairs both follow the bent lines. Renju allows only walls.",
    },
    go: {
      title: "Go on any surface",
      lead: "A war for the surface of a small planet, or for a flat board, a ring or a shape of your own.",
    },
    clocks: {
      title: "Clocks",
      lead: "Your clock runs while the turn is yours, and you lose if it runs out. The server keeps the time, and makes up for a slow connection within a limit.",
    },
  },
  immediate: {
    title: "The classic game",
    text: "With the immediate window nobody chooses. After each stone that does not win, every dead pair leaves the board at once, whatever its colour: your own too, if you step into a trap.",
  },
  freestyle: {
    title: "Freestyle",
    text: "Five or more in a row win, for either player.",
  },
  standard: {
    title: "Standard",
    text: "Only exactly five win. You may make six or more in a row, but they do nothing.",
  },
  renju: {
    title: "Renju",
    text: "Black needs exactly five, while White wins with five or more. Black may not make two open threes, two fours, or six or more in a row with one stone, unless that stone also makes five. A three counts only if Black could legally turn it into a four that is open at both ends. The board marks every forbidden point, and playing one is refused, so it never costs the game.",
  },
  swap2: {
    title: "The Swap2 opening",
    text: "Moving first is a big advantage, and Swap2 evens it out. The first player sets two black stones and a white one. The second takes Black, takes White, or adds a white and a black stone and lets the first player choose. Whoever ends up as White moves next.",
  },
  wall: {
    title: "Walls",
    text: "A wall holds no stone. It ends a line as the edge does, and like the edge it traps nothing.",
  },
  portal: {
    title: "Portals",
    text: "Portals come in pairs that share a colour and a number. A line that runs into one goes on from the other in the same direction: across, down or diagonally. A portal holds no stone and takes up no place in the line.",
  },
  torus: {
    title: "The torus",
    text: "Each edge joins the opposite one. A line that leaves through the dashed seam comes back in on the other side, and so do diagonals. If a line closes into a ring, no stone counts twice.",
  },
  captions: {
    five: "Black wins on a diagonal.",
    dead: "The pair is dead. The three are safe.",
    remove: "Black has removed the pair, and played where it stood.",
    step: "White has just played into a trap.",
    choose: "Black can take either pair, but not both.",
    immediate: "Black’s stone trapped a pair, and it is gone already.",
    freestyle: "Six in a row: Black wins.",
    standard: "The same six: the game goes on.",
    twoThrees: "Two open threes.",
    twoFours: "Two fours.",
    overline: "Six in a row.",
    swapThree: "The second player picks a colour, or adds two stones.",
    swapFive: "Two were added, so the first player picks.",
    wall: "Black’s row is cut in two, and White’s pair is safe.",
    portalWin: "Three stones and two more make five.",
    portalPair: "White’s pair is dead through the portal.",
    torusRow: "Five across the seam.",
    torusDiagonal: "Five on a diagonal.",
  },
  timeline: {
    yours: "Your turn",
    theirs: "Opponent’s turn",
    mayRemove: "You may remove",
    stone: "Your stone",
    done: "Done",
    timed: "Time is up",
    open: "Opponent acts",
    immediate: "Pairs go by themselves",
  },
  clockSteps: {
    start: "The turn starts",
    thought: (time: string) => `After ${time} of thought`,
    next: "The next turn",
  },
};
