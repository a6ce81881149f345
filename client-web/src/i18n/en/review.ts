export const review = {
  together: "Review together",
  join: "Join review",
  invites: (player: string) => `${player} invites you to review the game.`,
  back: "Back to the room",
  begun: "The next game has begun.",
  yourTurn: "The next game has begun, and it is your turn.",
  earlier: "Earlier games",
};
