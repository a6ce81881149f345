export const password = {
  room: {
    title: "Password for new games",
    lead: "This site’s host has set a password for starting games. Your friend needs none to join or watch.",
    go: "Start the game",
  },
  publishing: {
    title: "Password for publishing",
    lead: "This site’s host has set a password for publishing imported games and studies.",
    go: "Publish",
  },
  live: {
    title: "Password for going live",
    lead: "This site’s host has set a password for going live. Your viewers need none.",
    go: "Go live",
  },
  label: "Password",
  remembered: "This browser will remember it.",
  wrong: "That is not the password. Check it with the site’s host.",
};
