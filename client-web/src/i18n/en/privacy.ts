export const privacy = {
  lead: "This site has no accounts, cookies, trackers or advertising, and loads nothing from anyone else. It does not store your network address.",
  serverless: {
    lead: "This site is only files: your games never leave this device unless you export them. It has no accounts, cookies, trackers or advertising, and loads nothing from anyone else. Whoever serves the files may keep a log of requests for them.",
    browserLead:
      "These stay until you clear this site’s data. That deletes your saved games, so export them first.",
  },

  serverTitle: "On the server",
  serverLead:
    "The secrets that hold your seats and games are stored only as hashes, from which they cannot be worked out.",
  rooms: {
    name: "Rooms",
    holds:
      "The game’s settings, every move and offer with its time, the players’ names, and the last 100 messages of each chat. A spectator’s message has the name that they gave, and a mark that differs in every room and is kept if they are silenced. Hashes of the invites, of the seats’ keys and of the secret of each browser that plays or hosts.",
  },
  roomsKept: {
    days: (days: number) =>
      `Deleted when nothing has happened in the room for ${days} ${days === 1 ? "day" : "days"}, unless someone is in it or a clock runs. An unfinished game of 3 moves or more then goes to its players’ My games.`,
    forEver: "Kept until the host removes the room.",
    unknown: "Kept for as long as the host has chosen.",
  },
  server: {
    played: {
      name: "Finished games",
      holds:
        "The moves with their times, the result, the date, the players’ names and the room they were played in. No chat.",
      kept: "Kept, also after the room has gone, until everyone who has the game in My games deletes it. The room’s id and the hashes of its seats’ keys stay.",
    },
    own: {
      name: "Imports and studies",
      holds:
        "The games that were read from your files, with their names, comments and other details, and your edits. A file’s name can become its game’s title.",
      kept: "Kept until their owners delete them. A study is a copy, and outlasts its game.",
    },
    live: {
      name: "Live boards",
      holds:
        "The game on a live board, with its names and comments, its host’s appearance and when the host was last there. Votes are only in memory, by a hash of the voter’s secret, and nobody is told who voted for what.",
      kept: "Kept until its host deletes it, or has stayed away for as long as an idle room is kept. Votes go when the vote closes.",
    },
    shelf: {
      name: "My games",
      holds:
        "Which games are yours, your own names and groups for them, and which you have hidden or published. Hashes of your browsers’ secrets and of your private link.",
      kept: "What is said of a game goes when you delete it. The hashes stay.",
    },
    peers: {
      name: "Peer-to-peer games and calls",
      holds:
        "Nothing is stored. To introduce two players the server keeps their id and hashes of their keys, in memory. If their browsers cannot reach each other, their moves and chat pass through it. A call never does, though it may pass, encrypted, through the host’s relay, which can keep a log of addresses.",
      kept: "Forgotten an hour after both have left.",
    },
    address: {
      name: "Your address",
      holds:
        "Only in memory, to count your requests against the limits. It is written to no file and no log. A proxy or a hosting company in front of the server may keep a log of its own.",
      kept: "Forgotten once it counts against no limit: usually minutes after you leave, and about a day at the most.",
    },
    log: {
      name: "The log",
      holds:
        "What the server did and what went wrong, with no address, name, message, secret or link to a room.",
      kept: "Kept for as long as the host has chosen.",
    },
    backups: {
      name: "Backups",
      holds:
        "Copies of the rooms and games above, made by the host and before an upgrade. What is deleted later stays in them, and traces can stay in the server’s files until they are written over.",
      kept: "Kept until the host deletes them, or later upgrades replace them.",
    },
  },

  browserTitle: "In this browser",
  browserLead:
    "These stay in its storage until you clear this site’s data. That deletes the games saved here, and gives up your seats and My games unless you have kept a private link.",
  browser: {
    device: {
      name: "This browser’s secret",
      holds:
        "A random secret that ties this browser to your seats and games. It is made when you first play, chat, vote or save something.",
    },
    rooms: {
      name: "Your seats",
      holds: "For each room, your seat’s key, its invites, and what you answered when invited.",
    },
    peers: {
      name: "Peer-to-peer games",
      holds:
        "For each of your last 20 ids, your key, the game, both names and the chat. A finished game goes to your saved games, and to the server only if one of you uploads it.",
    },
    saved: {
      name: "Saved games and your signing key",
      holds:
        "The games of the study board and of play on one device, with their names, groups and comments. None is sent to the server unless you go live with it or start a room from it. The key is made when you first open Export or Keys. Its public half is in every file that you sign, so such files can be linked to each other.",
    },
    trusted: {
      name: "Trusted keys",
      holds: "The public keys that you have chosen to trust, and your names for them.",
    },
    chat: {
      name: "Chats",
      holds: "For each room, how far you have read, your mark as a spectator, and any unsent message.",
    },
    lists: {
      name: "Where you were",
      holds:
        "The games that you have hidden from the home page, and the last room that you left for a review.",
    },
    choices: {
      name: "Your choices",
      holds:
        "Your name, language and settings, and your last choices for a new game, the viewer, an export and a call’s devices.",
    },
    live: {
      name: "Your live board",
      holds:
        "Its link, whether you are live, your choices for it, and the last copy of its game that the server had.",
    },
    password: {
      name: "The site’s password",
      holds: "As you typed it, if this site asks for one to start a game or to publish.",
    },
    app: {
      name: "The app",
      holds:
        "A copy of the site’s own files, so that it opens with no network, and whether you have dismissed the hint to install it. The copy holds nothing about you.",
    },
  },

  seenTitle: "Who can see it",
  seen: {
    public: {
      name: "Anyone",
      holds: "Public rooms, and games and studies in the public archive, with the names in them.",
    },
    link: {
      name: "Whoever has the link",
      holds:
        "An unlisted room and its games, and a study that is shared by link. A chat app into which the link is pasted fetches the names and the board for its preview.",
    },
    players: {
      name: "The players",
      holds:
        "Their own chat, and a private room, which its creator and anyone with an invite can open too. An import is yours alone until you publish it.",
    },
    peer: {
      name: "A peer, or someone you call",
      holds:
        "Your network address, from the moment that you open their peer-to-peer link or they open yours, or you both agree to a call.",
    },
    host: { name: "The site’s host", holds: "Everything on the server, private games and chats included." },
  },

  contact: "Contact:",
  removalTitle: "Taking something away",
  removal:
    "You can change your name in a room, and export, delete or unpublish your games under My games. To have a room, a name or someone else’s copy of a game removed, ask whoever runs this site.",
};
