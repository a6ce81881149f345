export const password = {
  title: "Password for new games",
  lead: "This site’s host has set a password for starting games. Your friend needs none to join or watch.",
  label: "Password",
  remembered: "This browser will remember it.",
  wrong: "That is not the password. Check it with the site’s host.",
  go: "Start the game",
};
