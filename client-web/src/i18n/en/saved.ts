export const saved = {
  title: "Games",
  where: "These are saved in this browser only. Export them to keep a copy elsewhere.",
  noneHint:
    "A game is saved here with its first move. To bring your games from Gomoku Board or another program, export them there, and import the file or drop it here.",
  searchHint: "Name, player or group",
  all: "All",
  onBoard: "On the board",
  unfinished: "Unfinished",
  playOn: "Continue playing",
  unreadable: "Cannot be read by this version",
  label: "Name and group",
  duplicate: "Make a copy",
  copyOf: (name: string) => `${name} (copy)`,
  exportAll: "Export all",
  exportThese: "Export these games",
  deleteThese: "Delete these games",
  deleted: (what: string) => `Deleted: ${what}`,
  imported: (games: string) => `Imported: ${games}`,
  undo: "Undo",
  openGame: "Open the game",
  known: (games: string) => `Already here, the same or newer: ${games}`,
  storing: "Saving…",
  earlier: {
    replaced: (names: string) => `The file’s version has taken the place of yours: ${names}`,
    keep: "Keep mine too",
    kept: "Both are kept",
    nameOf: (name: string) => `${name} (earlier)`,
  },
  keptBoth: (games: string) =>
    `The earlier version is kept too where it has something that the file lacks, such as comments or rules: ${games}.`,
  onlyUnicode: "Text is read here as Unicode. Save the file as UTF-8 to get its names and comments right.",
  unreadableLeftOut: (games: string) => `Left out, since this version cannot read them: ${games}.`,
  storage: {
    full: "This browser’s storage is full, so changes are not being saved. They stay while this tab is open. Export your games, or delete some to make room.",
    disabled:
      "This browser is not letting the site save games. They stay until you close or reload this tab. Export them to keep them.",
  },
};
