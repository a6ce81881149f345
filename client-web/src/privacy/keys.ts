/** Every key in the browser's storage, under the words that tell of it. A test holds this to the code. */
export const KEYS = {
  device: ["device"],
  rooms: ["room.…"],
  saved: ["library"],
  trusted: ["trusted-keys"],
  chat: ["chat.…"],
  lists: ["hidden-rooms", "wayBack"],
  choices: ["preferences", "look", "newGame", "local", "overlay", "viewer", "studio", "export", "chat"],
  live: ["live", "live.agreed"],
  password: ["password"],
  app: ["install"],
} as const;
