export const seatRequest = {
  text: "Someone with the invite link asks for your opponent’s seat.",
  holderOnline: "Your opponent is still connected, so check with them first.",
  holderAway: "Your opponent is away, so it may be them in another browser.",
  approve: "Give the seat",
  decline: "Refuse",
  forHost: (name: string) => `Someone with the invite link asks for the seat of ${name}.`,
  playerOnline: "That player is still connected, so check with them first.",
  playerAway: "That player is away, so it may be them in another browser.",
};
