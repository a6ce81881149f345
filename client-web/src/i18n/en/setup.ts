export const setup = {
  game: "Game",
  games: {
    omok: { name: "Omok", summary: "Five in a row wins. Trap a pair and you may take it." },
    freestyle: { name: "Freestyle", summary: "Five or more in a row win. Nothing else to learn." },
    standard: { name: "Standard", summary: "Exactly five win. Six in a row do nothing." },
    renju: { name: "Renju", summary: "The tournament game. Black has forbidden points." },
  },
  terms: {
    timed: (time: string) => `${time} to capture`,
    open: "Open capture window",
    immediate: "Immediate captures",
    swap2: "Swap2 opening",
    walls: (count: number) => (count === 1 ? "1 wall" : `${count} walls`),
    portals: (count: number) => (count === 1 ? "1 portal pair" : `${count} portal pairs`),
    torus: "Torus",
    noClock: "No clock",
    perMove: (time: string) => `${time} per move`,
    byoyomi: (periods: string) => `${periods} byo-yomi`,
  },
};
