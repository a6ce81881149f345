export const offline = {
  title: "A board for Omok, gomoku and Go",
  lead: "Study a game, or play with someone beside you. Your games stay on this device.",
  boards: "On this device",
  pages: {
    board: { name: "Study board", summary: "Play both sides, try variations, and enter called moves." },
    local: { name: "Play on one device", summary: "A real game for two, with rules and clocks." },
  },
  away: "The server cannot be reached. Playing a friend, live games and the archive come back when it does.",
  needsServer: {
    title: "This page needs the server",
    text: "You are offline, or the server does not answer. The page opens as soon as it does. These work without it:",
  },
  copy: {
    none: "Not saved for offline use yet. Opening the home page or the study board does that.",
    saving: "Saving for offline use…",
    ready: "Ready for offline use",
    failed: "Could not be saved for offline use. Check the connection, and that this site may store data.",
    insecure: "Not available offline: browsers allow that only over https, and this site uses plain http.",
    unsupported: "Not available offline: this browser, or its private mode, does not allow that.",
  },
  version: "Version",
  update: {
    offer: "Update",
    title: "A new version is ready",
    text: "Updating reloads this page. Your games are kept, but a running clock does not wait, so finish a timed game first.",
    now: "Update now",
    later: "Later",
  },
  install: {
    action: "Install the app",
    why: "Put the board on your home screen. It opens with no network.",
    share: "To install, tap Share, then “Add to Home Screen”.",
    menu: "To install, open the browser’s menu, then “Add to Home screen”.",
    dismiss: "Do not show this again",
  },
};
