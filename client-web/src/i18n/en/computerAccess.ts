export const computerAccess = {
  opponent: "Opponent",
  opponents: { friend: "A friend", computer: "The computer" },
  everyOther: "The computer takes every other seat, and the game starts at once.",
  itself: "The computer plays every side, and you watch.",
  keepsSeat: "It keeps the seat for every game in this room, and the seat’s invite stops working.",
  title: "Play the computer here?",
  lead: "The same computer can play here in your browser, but nobody can watch or join.",
  playHere: "Play on this device",
  keyTitle: "Or ask the host to list your key",
  send: "Send this code to the server’s host. It is your browser’s public key, and no secret.",
  sendTo: (contact: string) => `Send this code, your browser’s public key, to the server’s host: ${contact}`,
  noKey: {
    insecure:
      "This browser can have no key here: keys need https or localhost, and this page is on plain http.",
    unstored: "This browser can have no key here, because it will not store one.",
  },
};
