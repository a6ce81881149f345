export const players = {
  title: "Players",
  you: "You",
  opponent: "Opponent",
  numbered: (number: number) => `Player ${number}`,
  online: "Online",
  away: "Away",
  captures: (stones: number) => `${stones} taken`,
  wins: (games: number) => `Games won: ${games}`,
  ties: (games: number): string => (games === 1 ? "1 tie" : `${games} ties`),
  rename: "Change your name",
  watching: (count: number) => `${count} watching`,
  inOrder: (side: number): string => (side === 0 ? "First player" : "Second player"),
};
