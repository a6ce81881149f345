import type { PeerBreach } from "../../wire/generated";

export const peer = {
  lead: "The game goes from browser to browser, and the server keeps nothing. Each of you can see the other’s network address.",
  yourId: "Your id",
  theirId: "Or type your friend’s id",
  connect: "Connect",
  badId: (length: number) => `An id has ${length} letters and digits. Check it, or paste the whole link.`,
  ownId: "That is your own id. Give it to your friend, or type theirs.",
  needsPassword: "This site gives an id only with its password. You need none to use a friend’s.",
  playWith: (name: string) => `Play with ${name}`,
  drawLots: "Draw lots",
  coloursChosen: "Your friend chose the colours. No lot was drawn.",
  change: "Change the game",
  takenTitle: "This game is taken",
  startOwn: "Get a new id",
  unknownTitle: "Nobody is waiting under that id",
  unknown: (id: string) =>
    `Check that ${id} is right, and that your friend has their page open. This page connects as soon as they do.`,
  elsewhereTitle: "This game is open in another tab",
  elsewhere:
    "Only one tab can play it at a time. To play against yourself, use another browser or a private window.",
  continueHere: "Continue here",
  unreadableTitle: "This game cannot be opened",
  unreadable: "It was kept by a newer version of this site, or has been damaged. Reloading may help.",
  foreign:
    "You and your friend have different versions of this site. Both of you reload to go on; the game is safe.",
  unsaved: "This browser is not storing the game, so it lasts only as long as this tab.",
  broken: "The connection to your friend is broken. Reconnecting…",
  clocksStopped: "The clocks have stopped.",
  resignationWaits: "Your resignation counts as soon as both pages are open.",
  friendAway: "Your friend is not connected. The game goes on when they are back.",
  connection: "Connection",
  connected: "Connected",
  waiting: "Waiting…",
  paths: { direct: "Direct", turn: "Via TURN", relayed: "Relayed" },
  about: {
    direct: "Moves and chat go straight from one browser to the other, encrypted.",
    turn: "Your networks allow no straight path, so moves and chat go through this site’s TURN relay, which cannot read them.",
    relayed:
      "Your browsers cannot reach each other, so the server passes moves and chat on, and stores none. The page keeps looking for a direct path.",
    none: "Your friend’s page is closed, or cannot be reached. You are connected again as soon as both pages are open.",
  },
  serverAway:
    "The server cannot be reached, and the game does not need it. Do not reload the page until it is back.",
  linkFor: (id: string) => `Link for ${id}`,
  linkHint: "Each of you can come back by it, in the browser where you began.",
  leave: "Leave for good",
  leaveTitle: "Leave for good?",
  leaveText:
    "This browser forgets the id, the chat and the score, and cannot come back. If your friend is connected, a game that is on is resigned. The last game stays in your saved games.",
  stoppedTitle: "The game has been stopped",
  stoppedKept: "The board shows the last position that this page accepted. It is in your saved games.",
  breaches: {
    illegal: "The other page tried something that the rules do not allow. It may have been modified.",
    rubbish: "The other page sent something that is not part of a game. It may have been modified.",
    chance: "The other page tried to decide a lot by itself. It may have been modified.",
    disagreement:
      "The two pages disagree about what has happened. One browser may have lost some of its storage, or the other page has been modified.",
    stopped: "The other page has stopped the game, because it did not accept what this one sent.",
  } satisfies Record<PeerBreach, string>,
  upload: {
    action: "Upload",
    title: "Upload to the archive",
    text: "This sends the moves and both names to the server, with no chat. The game is marked as unverified, and only you can see it until you publish it.",
    done: "It is in My games now, marked as unverified.",
    open: "Open the game",
  },
};
