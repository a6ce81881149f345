export const connection = {
  connecting: "Connecting…",
  lost: "Connection lost. Reconnecting…",
  unreachable: "The server does not answer. Still trying…",
  back: "Connected again",
  outdated: "Tengen has been updated. Reload to go on; your game is safe.",
};
