export const owner = {
  actions: (game: string) => `Actions: ${game}`,
  rename: "Rename",
  name: "Name",
  nameHint: "Only you see this name. Leave it empty to go back to the original.",
  regroup: "Move to a group",
  group: "Group",
  noGroup: "No group",
  yourGroups: "Your groups",
  groupHint: "Pick a group or type a new one. Only you see your groups.",
  hide: "Hide",
  unhide: "Stop hiding",
  publish: "Publish",
  withdraw: "Take out of the public archive",
  remove: "Delete",
  notChanged: "Nothing was changed",
  now: (audience: string) => `Now: ${audience}`,
  publishing: {
    title: "Publish?",
    action: "Publish",
    effect:
      "Anyone can find what you publish in the public archive, with the players’ names and the comments.",
    played: "A played game is listed only while both players have published it.",
    study: "A study of a game played here is listed only while that game is public, and it is not now.",
  },
  withdrawing: {
    title: "Take out of the public archive?",
    action: "Take out",
    effect: "What you take out stays in My games, and can no longer be found in the public archive.",
    played:
      "Either player may do this. The other keeps their copy, and cannot list the game again without you.",
  },
  deleting: {
    title: "Delete?",
    effect:
      "What you delete leaves the public archive, and My games on all your devices. This cannot be undone.",
    played: "Only your copy of a played game is deleted. The other player keeps theirs.",
    study: "Anyone with whom you made a study keeps their copy of it.",
  },
  hid: "Hidden. “Show hidden” in My games lists it again.",
};
