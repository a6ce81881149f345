export const review = {
  together: "Review together",
  alone: "Review",
  join: "Join review",
  invites: (player: string) => `${player} invites you to review the game.`,
  back: "Back to the room",
  begun: "The next game has begun.",
  yourTurn: "It is your turn in the room.",
  earlier: "Earlier games",
  noneEarlier: "There are none to show. Aborted games are not kept, and private ones are for their players.",
  older: "Show older games",
  listMissing: "The list could not be loaded. Check your connection and reload the page.",
};
