export const settings = {
  title: "Settings",
  theme: "Page",
  themes: { system: "Automatic", light: "Light", dark: "Dark" },
  look: "Board appearance",
  coordinates: "Coordinates",
  hostsCoordinates: "This page keeps its host’s coordinates.",
  coordinateKinds: { edge: "Edge labels", spiral: "Spiral numbers" },
  sound: "Sound",
  animation: "Animation",
  keys: "Keyboard",
  keyPlay: "Play the chosen point, or press Done",
  keyCursor: "Choose a point, after tabbing to the board",
  keyStep: "Step through the moves",
  keyType: "Type a point, such as h8 or 37",
  keyOffer: "Go to an offer’s buttons",
  keyRead: "Have a screen reader tell the board, or the time",
  notify: "Notify me on my turn",
  notifyHint: "Only while the game’s tab is hidden",
  cannotNotify: {
    insecure:
      "Browsers allow notifications only over https, and this site uses plain http. The tab’s title still shows your turn.",
    unsupported: "This browser cannot show notifications from a page. The tab’s title still shows your turn.",
    denied:
      "Your browser blocks notifications from this site. Allow them in its site settings, then try again.",
    unanswered: "Your browser did not give permission. Try again, and choose Allow.",
  },
};
