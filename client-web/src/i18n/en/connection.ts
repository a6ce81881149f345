export const connection = {
  connecting: "Connecting…",
  lost: "Connection lost. Reconnecting…",
  unreachable: "The server does not answer. Still trying…",
  blocked:
    "The server answers, but no live connection gets through. A proxy or this network may be blocking WebSockets. Still trying…",
  back: "Connected again",
  outdated: "Tengen has been updated. Reload to go on; your game is safe.",
};
