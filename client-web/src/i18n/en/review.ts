export const review = {
  together: "Review together",
  join: "Join the review",
  invites: (player: string) => `${player} invites you to review the game.`,
  wayBack: "You can come back for the next one.",
  back: "Back to the room",
  begun: "The next game has begun.",
  yourTurn: "The next game has begun, and it is your turn.",
  earlier: "Earlier games",
};
