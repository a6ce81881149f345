export const seatRequest = {
  text: "Someone with the invite link asks for your opponent’s seat.",
  holderOnline: "Your opponent is still connected, so check with them first.",
  holderAway: "Your opponent is away, so it may be them in another browser.",
  approve: "Give the seat",
  decline: "Refuse",
};
