export const devices = {
  open: "Other devices",
  title: "My games on another device",
  lead: "Open a private link on your phone or another computer, and both show the same games from then on. Keep the link, and it also brings your games back if this browser’s data is cleared.",
  link: "Private link to My games",
  warning: "Keep it to yourself: whoever has it can see, publish and delete all your games.",
  make: "Make a private link",
  replace: "Replace the link",
  replaceHint: "A link is shown only once. A new one ends the old one, and devices that have joined stay.",
  reach: {
    computer: "This link works only on this computer.",
    network: "This link works only on this network, such as your Wi-Fi.",
  },
  shared: (count: number) => `${count} browsers share these games.`,
  end: "Stop sharing",
  endTitle: "Stop sharing your games?",
  endEffect:
    "The link stops working. This browser keeps all the games, and every other one is left with none.",
  joinTitle: "Bring your games to this device",
  joinLead: "This browser and the one that made the link will show the same games from now on.",
  joinOwn: (games: string) => `What this browser has (${games}) is added to them.`,
  joinWarning:
    "Go on only if you made this link yourself. Whoever made it can see and delete all your games here.",
  join: "Bring my games here",
  joined: "Your games are now on this device.",
};
