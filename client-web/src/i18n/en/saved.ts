export const saved = {
  title: "Games",
  where: "These are saved in this browser only. Export them to keep a copy elsewhere.",
  noneHint: "A game is saved here with its first move. You can also import files, or drop them here.",
  searchHint: "Name, player or group",
  all: "All",
  onBoard: "On the board",
  unreadable: "Cannot be read by this version",
  label: "Name and group",
  duplicate: "Make a copy",
  copyOf: (name: string) => `${name} (copy)`,
  exportAll: "Export all",
  exportThese: "Export these games",
  deleteThese: "Delete these games",
  deleted: (what: string) => `Deleted: ${what}`,
  undo: "Undo",
  openGame: "Open the game",
  known: (games: string) => `Already among your games: ${games}`,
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
