export const settings = {
  title: "Settings",
  theme: "Theme",
  themes: { system: "Automatic", light: "Light", dark: "Dark" },
  sound: "Sound",
  animation: "Animation",
  keys: "Keyboard",
  keyPlay: "Play the chosen point, or press Done",
  keyCursor: "Choose a point, after tabbing to the board",
  keyStep: "Step through the moves",
  keyType: "Type a point, such as h8 or 37",
};
