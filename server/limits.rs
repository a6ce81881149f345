//! The server's limits, each with its reason. Those on what a message, a name or a game may hold
//! are in the crates that check them, since they hold without a server too.

use std::time::Duration;

/// An allowance that can be spent at once, and that comes back one unit at a time.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub refill: Duration,
}

impl Rate {
    /// A class's allowance, for so many people instead.
    pub fn for_people(self, people: u32) -> Rate {
        Rate {
            burst: for_people(self.burst, people),
            refill: self.refill * PEOPLE_PER_ADDRESS / people,
        }
    }
}

/// A class's count, for so many people instead.
pub fn for_people(count: u32, people: u32) -> u32 {
    let scaled = (u64::from(count) * u64::from(people)).div_ceil(PEOPLE_PER_ADDRESS.into());
    scaled.try_into().unwrap_or(u32::MAX)
}

/// The class that the limits for one address are made for. A host can give another number.
pub const PEOPLE_PER_ADDRESS: u32 = 40;

/// The defaults of the host's other limits. So many sockets in so many rooms take about a quarter
/// of a small server's gigabyte, and open studies may take as much again.
pub const CONNECTIONS: u32 = 20_000;
pub const OPEN_ROOMS: u32 = 5_000;
pub const STUDY_MEMORY_MIB: u32 = 256;

/// Each spectator costs a room a place in a queue for every update, before the next can be made.
pub const SPECTATORS: u32 = 2_000;

/// Years of a busy club's rooms, with a large archive, on the smallest rented disk.
pub const ROOMS: u32 = 500_000;
pub const STORAGE_MIB: u32 = 10 * 1024;

/// Stored rooms are opened until this many times `OPEN_ROOMS` are.
pub const REOPENED_ROOMS_FACTOR: u64 = 2;

/// Once one part in this many of the places for rooms is taken, an empty one leaves memory after
/// [`ROOM_IDLE`] even if its game could yet be claimed.
pub const CROWDED_ROOMS_PARTS: u32 = 4;

/// What is left of the disk for games in play: this many bytes, or one part in so many of a small one.
pub const DISK_RESERVE_BYTES: u64 = 256 * 1024 * 1024;
pub const DISK_RESERVE_PARTS: u64 = 20;

/// A disk with less than this free is too full for a commit, and the server is not healthy.
pub const FULL_DISK_BYTES: u64 = 64 * 1024;

/// How often the stored bytes are measured, and the rooms counted while there are too many.
pub const STORAGE_CHECK: Duration = Duration::from_secs(1);

/// An open study up to this size can use the memory that larger ones cannot: a game with comments.
pub const SMALL_STUDY_BYTES: usize = 256 * 1024;

/// How long a study that found no memory is refused without being read again.
pub const STUDY_RETRY: Duration = Duration::from_secs(5);

/// Connections that may wait to be accepted, as after a restart. The system may allow fewer.
pub const LISTEN_BACKLOG: u32 = 16_384;

/// Open files that connections may not take: the databases use some 40.
pub const RESERVED_FILES: usize = 128;

/// The log warns if the limit on open files allows fewer connections than this.
pub const FEW_CONNECTIONS: u32 = 2_000;

/// Connections that can be told at once that there is no place, and how long each has to ask.
pub const REFUSED_CONNECTIONS: usize = 64;
pub const REFUSAL_WAIT: Duration = Duration::from_secs(3);

/// When one who found no place is told to try again. Nobody knows when a connection will close.
pub const CROWDED_RETRY: Duration = Duration::from_secs(5);

/// The pause after the system has failed to accept a connection.
pub const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// What Linux holds for a client that is not reading. Left alone, it holds megabytes for each.
#[cfg(target_os = "linux")]
pub const UNSENT_BYTES: u32 = 64 * 1024;

/// A request's head, with room for the cookies of other sites under the same name.
pub const HEAD_BYTES: usize = 64 * 1024;

/// How long a request's head may take to arrive, and then its body, unless that is a file.
pub const REQUEST_WAIT: Duration = Duration::from_secs(10);

/// How long a connection is kept for its next request: longer than nginx keeps one for it.
pub const KEEP_ALIVE: Duration = Duration::from_secs(75);

/// How long a client may take nothing of an answer, which holds memory meanwhile.
pub const SEND_WAIT: Duration = Duration::from_secs(60);

/// A request body. The largest real one, a room's set-up, is far smaller unless it holds a mesh.
pub const BODY_BYTES: usize = 16 * 1024;
/// One that holds a set-up: the largest OBJ file, with the escapes of its line ends.
pub const SETUP_BYTES: usize = tengen_rules::MAX_OBJ_BYTES / 4 * 5;

/// What a socket reads of one message. An oversized message within this is refused with its id
/// and the socket goes on; a longer one is refused unread, which has to end the socket.
pub const SOCKET_READ_BYTES: usize = 64 * 1024;

/// A socket's read buffer. It holds a few commands and grows for a longer message, which is still
/// read this much at a time.
pub const SOCKET_BUFFER_BYTES: usize = 256;

/// Messages that may wait for one socket. A reader further behind is dropped, and reconnects.
pub const SOCKET_QUEUE_MESSAGES: usize = 256;

/// The spectators who are written to between two looks at the other rooms: some 0.3 ms of work.
pub const SOCKETS_WRITTEN_AT_ONCE: usize = 32;

/// Messages that may wait for one room before their senders have to. It is below the socket's
/// queue, so that a client which sends many commands at once is not dropped for their answers.
pub const ROOM_QUEUE_MESSAGES: usize = 32;

/// Writes that share one commit. It bounds how long the first of them waits.
pub const COMMIT_WRITES: usize = 1024;

/// The rows of `recent_updates` move on at this count or size, since loading a room reads them all.
pub const RECENT_UPDATES: u32 = 4096;
pub const RECENT_BYTES: usize = 384 * 1024;
/// Or when they are of this many rooms, since each room's page holds up the next commit.
pub const RECENT_ROOMS: usize = 384;
pub const SETTLE_RETRY: Duration = Duration::from_secs(1);

/// The write-ahead log is copied into the database after this many commits, of a few pages each.
pub const CHECKPOINT_COMMITS: u32 = 256;
/// Should it grow to this length all the same, the writer copies it. It is also cut back to this
/// after a long reader, such as a backup, has made it grow further.
pub const LOG_PAGES: u32 = 4096;

/// A game's log up to this long, some 150 actions, is replayed on the thread that serves moves.
pub const QUICK_LOG_BYTES: usize = 8 * 1024;

/// While several rooms write at once, commits begin this far apart, so that more share each. A
/// commit costs as much processor time as several moves. A room that writes alone never waits.
pub const BUSY_COMMIT_GAP: Duration = Duration::from_millis(4);

/// A commit of this many writes shows a rush. Until the next, an idle serving thread naps for up to
/// so long at a time, but stays awake for the last stretch, so that no move misses the commit.
pub const RUSH_WRITES: usize = 32;
pub const RUSH_NAP: Duration = Duration::from_millis(1);
pub const RUSH_AWAKE: Duration = Duration::from_micros(300);

/// How long a write waits for another program's lock on the database.
pub const DATABASE_LOCK_WAIT: Duration = Duration::from_secs(3);

/// How long a new socket has to say hello.
pub const HELLO_WAIT: Duration = Duration::from_secs(10);

/// The time between pings, well inside the 60 s after which nginx cuts an idle socket. A socket
/// that says nothing from one ping to the next, or takes this long over one piece of a message,
/// is dropped.
pub const PING_INTERVAL: Duration = Duration::from_secs(20);
pub const SOCKET_PIECE_BYTES: usize = 64 * 1024;

/// How long a closing socket is given to hear why.
pub const CLOSE_WAIT: Duration = Duration::from_secs(1);

/// How long a departure or a new spectator waits to be announced. It hides a reload from the
/// opponent, and makes a crowd's arrival one message.
pub const PRESENCE_DELAY: Duration = Duration::from_secs(1);

/// How long a room with no visitor stays in memory, unless its game could yet be claimed.
pub const ROOM_IDLE: Duration = Duration::from_secs(30);

/// How often deadlines are looked for and, while one is near, the play clock is saved. A crash
/// gives a running clock back at most this much.
pub const TIMEKEEPER_TICK: Duration = Duration::from_secs(1);

/// A deadline within this is near. While none is, the play clock is saved only every
/// [`SLOW_SAVE_MS`], so that a game of days does not wear the disk.
pub const NEAR_DEADLINE_MS: u32 = 3_600_000;
pub const SLOW_SAVE_MS: u32 = 60_000;

/// A write that takes longer than this stops every clock until one succeeds.
pub const SLOW_WRITE_MS: u32 = 100;

/// What a restart gives back to every running clock: the longest that a page waits to reconnect.
pub const RESTART_GRACE_MS: u32 = 5_000;

/// Games in play on the list of live games, and as many again that wait: a screenful of each.
pub const LIVE_ROOMS: usize = 24;

/// The least time between two editions of that list.
pub const LIVE_INTERVAL: Duration = Duration::from_millis(400);

/// Pictures drawn at once, so that a crawler leaves the other cores to the games.
pub const PAINTERS: usize = 1;

/// How long a request waits for its turn to be drawn.
pub const PAINTER_WAIT: Duration = Duration::from_secs(5);

/// Voices that one room can silence: many more than its chat has lines.
pub const SILENCED_VOICES: usize = 1000;

/// How long a stopping server waits for its sockets and requests, and then for its databases, so
/// that it has gone within two seconds.
pub const SHUTDOWN_WAIT: Duration = Duration::from_millis(1000);
pub const DATABASE_CLOSE_WAIT: Duration = Duration::from_millis(500);

/// How often idle visitors, pairings and engines are dropped from memory.
pub const FORGET_INTERVAL: Duration = Duration::from_secs(60);

/// Devices with a token of their own for one seat. Further ones share the token in their link.
pub const DEVICES_PER_SEAT: usize = 20;

/// Rooms listed for one device: those most recently played in.
pub const LISTED_ROOMS: u32 = 50;

/// Open sockets for one address: a class of 40 with ten tabs each.
pub const SOCKETS_PER_ADDRESS: u32 = 400;

/// Other connections for one address: a class of 40 with two browsers each, which open six.
pub const CONNECTIONS_PER_ADDRESS: u32 = 600;

/// New rooms for one address: a class of 40 makes three each, then one every two seconds.
pub const NEW_ROOMS: Rate = Rate { burst: 120, refill: Duration::from_secs(2) };

/// Wrong passwords for one address: a class of 40 mistypes twice each, then two a minute.
pub const WRONG_PASSWORDS: Rate = Rate { burst: 80, refill: Duration::from_secs(30) };

/// The password for creating rooms: longer than any passphrase, and well inside a request's body.
pub const PASSWORD_CHARS: usize = 256;

/// The host's contact: a name and a few ways to reach them.
pub const CONTACT_CHARS: usize = 300;

/// The least time between two warnings of a kind that any request can cause.
pub const WARNING_INTERVAL: Duration = Duration::from_secs(600);

/// New studies for one address: a class of 40 studies three games each, then one every ten seconds.
pub const NEW_STUDIES: Rate = Rate { burst: 120, refill: Duration::from_secs(10) };

/// What one study's edits may write and send. Only the undoing of a large deletion comes near.
pub const STUDY_BYTES_A_SECOND: u64 = 1024 * 1024;

/// How long a study's card and its words in the search can lag behind an edit.
pub const STUDY_FOLD_DELAY: Duration = Duration::from_secs(15);

/// How long ballots gather before a tally goes out, so that a crowd costs three messages a second.
pub const TALLY_DELAY: Duration = Duration::from_millis(300);

/// How long the move that a live board shows can go unstored, while its host steps through a game.
pub const SHOWN_STORE_DELAY: Duration = Duration::from_secs(1);

/// How long after a game's time a spectator can open its review before either player has.
pub const REVIEW_BY_ANYONE_MS: i64 = 24 * 3_600_000;

/// API requests for one address: a class of 40 opens its pages together, then 50 a second.
pub const REQUESTS: Rate = Rate { burst: 1000, refill: Duration::from_millis(20) };

/// Messages on one socket: a script plays a quick game at once, then 20 a second.
pub const MESSAGES: Rate = Rate { burst: 200, refill: Duration::from_millis(50) };

/// Chat on one socket: a few lines in a hurry, then one every two seconds.
pub const CHAT: Rate = Rate { burst: 6, refill: Duration::from_secs(2) };

/// Chat from all of a room's spectators. Each line is a write that the players' moves wait for.
/// A class of 40 can all cheer at once.
pub const CROWD_CHAT: Rate = Rate { burst: 50, refill: Duration::from_millis(200) };

/// KiB of signals on one socket: a call is set up several times over, and then a relayed game has
/// plenty at 8 KiB a second. It is too little to carry files or sound.
pub const SIGNAL_KIB: Rate = Rate { burst: 512, refill: Duration::from_millis(125) };

/// The same for one address, since a new socket has a new allowance: 20 calls are set up at once,
/// and a class of 40 is relayed with half of it.
pub const ADDRESS_SIGNAL_KIB: Rate = Rate { burst: 2048, refill: Duration::from_millis(5) };

/// How long a mesh waits its turn to be made.
pub const MESH_WAIT: Duration = Duration::from_secs(5);

/// Pairings held at once, at some 400 bytes each.
pub const PAIRINGS: usize = 50_000;

/// How long a pairing lasts with no socket, which is time for a friend to read a message, and how
/// long at most. Its creator's page opens it again unasked.
pub const PAIRING_IDLE: Duration = Duration::from_secs(3600);
pub const PAIRING_LIFE: Duration = Duration::from_secs(24 * 3600);

/// STUN requests for one address: a class of 40 connects with ten each, then 20 a second.
pub const STUN_REQUESTS: Rate = Rate { burst: 400, refill: Duration::from_millis(50) };

/// And for all addresses, since a sender's can be forged: 60 KB a second of answers.
pub const ALL_STUN_REQUESTS: Rate = Rate { burst: 5_000, refill: Duration::from_millis(1) };

/// Addresses whose STUN requests are counted apart, in a few megabytes.
pub const STUN_ADDRESSES: usize = 50_000;

/// What is read of a STUN packet. A browser's request has 20 or 28 bytes.
pub const STUN_PACKET_BYTES: usize = 576;

/// How long credentials for TURN can begin to use it. A page asks for new ones whenever it connects.
pub const TURN_LIFE: Duration = Duration::from_secs(3600);

/// The shortest secret for TURN. Any player can try guesses against their credentials, offline.
pub const TURN_SECRET_CHARS: usize = 16;

/// Games on a page of the archive, unless it asks for another number, and the most that it gets.
pub const PAGE_GAMES: u32 = 50;
pub const MAX_PAGE_GAMES: u32 = 500;

/// A holder's own name for a game, and for a group: as long as Gomoku Board's.
pub const GAME_NAME_CHARS: usize = 80;
pub const GROUP_NAME_CHARS: usize = 40;

/// How much of one record's comments can be searched: a thick book.
pub const SEARCHED_CHARS: usize = 1_000_000;

/// What a card keeps of each of a record's texts, which is more than a row can show.
pub const CARD_TEXT_CHARS: usize = 200;

/// Words of a search that count. Each is a walk through the index.
pub const QUERY_WORDS: usize = 16;

/// Games in one write to the archive, and the stored size at which a batch is full before that.
/// They bound how long its other writes wait, and the memory of an import or an export.
pub const BATCH_GAMES: usize = 500;
pub const BATCH_BYTES: usize = 2 * 1024 * 1024;

/// Stored bytes of the records that are read at once, which take several times that in memory. A
/// larger one is read alone. Those up to `SMALL_RECORD_BYTES`, as any played game is, count apart.
pub const LARGE_READS_BYTES: usize = 16 * 1024 * 1024;
pub const SMALL_READS_BYTES: usize = 2 * 1024 * 1024;
pub const SMALL_RECORD_BYTES: usize = 256 * 1024;

/// How long a request waits for its turn to read a record.
pub const RECORD_WAIT: Duration = Duration::from_secs(60);

/// Large records and exports on their way to clients: several of the largest libraries.
pub const DOWNLOADS_BYTES: usize = 256 * 1024 * 1024;

/// The moves of each game that the position index covers. Few positions this deep are in more than
/// one game.
pub const INDEXED_MOVES: u32 = 30;

/// The same for a visitor's own games, which are far fewer: nearly every game to its end.
pub const INDEXED_OWN_MOVES: u32 = 300;

/// About what the index takes for each of them.
pub const INDEXED_MOVE_BYTES: usize = 20;

/// How long the position index waits after its second failure in a row, and a merge of the search
/// index after any.
pub const INDEX_RETRY: Duration = Duration::from_secs(5);

/// What a search past the index's depth reads through of the games that share its opening.
pub const SCANNED_GAMES: usize = 300;
pub const SCANNED_BYTES: usize = 16 * 1024 * 1024;

/// Searches that read games through at once, and how long another waits for its turn.
pub const POSITION_SCANNERS: usize = 2;
pub const SCANNER_WAIT: Duration = Duration::from_secs(5);

/// Ended games that are archived in one write.
pub const ENDED_BATCH: u32 = 64;

/// How long a reader of the archive waits for the games that have just ended.
pub const ARCHIVE_WAIT: Duration = Duration::from_secs(5);

/// How long ended games wait after the archive has failed to store them.
pub const ARCHIVE_RETRY: Duration = Duration::from_secs(2);

/// How long a command waits for a server that is starting or stopping.
pub const FOLDER_WAIT: Duration = Duration::from_secs(15);

/// The backups from before upgrades that are kept. Each is up to as large as the data.
pub const UPGRADE_BACKUPS: usize = 3;

/// The largest database that a removal rewrites unasked, since its other writes wait for that.
pub const REWRITE_BYTES: u64 = 32 * 1024 * 1024;

/// How long a removal waits for those who read a database as it was before, and how often it looks.
pub const LOG_READER_WAIT: Duration = Duration::from_secs(5);
pub const LOG_READER_RETRY: Duration = Duration::from_millis(250);

/// How often abandoned rooms are looked for, and the pause after each, which leaves the disk to moves.
pub const SWEEP_INTERVAL: Duration = Duration::from_secs(3600);
pub const SWEEP_PAUSE: Duration = Duration::from_millis(10);

/// Rooms that a pass over all of them reads at once.
pub const ROOMS_PAGE: u32 = 100;

/// The stones and passes from which an abandoned game is kept: by then each side has had a turn.
pub const UNFINISHED_MOVES: usize = 3;

/// A file sent to be imported: some 50,000 games, or the largest opening libraries.
pub const IMPORT_BYTES: usize = 32 * 1024 * 1024;

/// Files that are held in memory at once, and how long each may take to arrive: the largest needs
/// 1 Mbit/s.
pub const UPLOADS: usize = 8;
pub const UPLOAD_WAIT: Duration = Duration::from_secs(300);

/// Those of one address, whose others wait, and how long one may send nothing. So a client that
/// stalls keeps nobody else out.
pub const UPLOADS_PER_ADDRESS: usize = 3;
pub const UPLOAD_IDLE: Duration = Duration::from_secs(20);

/// Visitors' files that are read at once, and exports that are written, so that the other cores
/// are left to the games. Exports take turns batch by batch.
pub const IMPORTERS: usize = 2;
pub const EXPORTERS: usize = 1;

/// How long a file waits for its turn.
pub const IMPORTER_WAIT: Duration = Duration::from_secs(60);

/// Imports, and exports of many games, for one address: a dropped folder, then one a second.
pub const FILES: Rate = Rate { burst: 400, refill: Duration::from_secs(1) };

/// What an import's report lists: a screenful of each.
pub const REPORTED_GAMES: usize = 12;
pub const REPORTED_NOTES: usize = 20;
pub const REPORTED_FAULTS: usize = 50;

/// Stored games with the same moves that a bare one is compared with.
pub const COMPARED_GAMES: u32 = 32;

/// Games that are looked at to tell what an export would lose: a few seconds' work at most.
pub const CHECKED_GAMES: u32 = 25_000;

/// What is kept of an imported file's name, and what a game's title gives to an exported one's,
/// which file systems hold to 255 bytes.
pub const FILE_NAME_CHARS: usize = 255;
pub const EXPORT_NAME_CHARS: usize = 56;

/// What one visitor's imports and studies may come to: a lifetime's games, with room for comments.
pub const SHELF_GAMES: u32 = 20_000;
pub const SHELF_BYTES: u32 = 100 * 1024 * 1024;

/// KiB of imports and new studies for one address, since devices cost nothing: a class of 40 stores
/// 25 MiB each, and as much again every day.
pub const STORED_KIB: Rate = Rate { burst: 1 << 20, refill: Duration::from_millis(82) };

/// Searches of the computer that run at once. They give way to moves, so one core will do.
pub const SEARCHES: u32 = 2;

/// Searches that wait. They share the time of one, so with this many each still has 30 ms.
pub const WAITING_SEARCHES: u32 = 64;

/// What one search may take: a person waits no longer for a move, and a second fills no more.
pub const SEARCH_MS: u32 = 1000;
pub const SEARCH_HASH_MIB: u32 = 16;

/// A hash table, or a copy of the host's engine, that has not been used for this long is freed.
pub const SEARCH_IDLE: Duration = Duration::from_secs(300);

/// The thought for a move that cannot wait for a search, and for an offer of a draw or a truce.
pub const GLANCE: Duration = Duration::from_millis(10);
pub const ASSESSMENT: Duration = Duration::from_millis(300);

/// Long enough to see one's own stone land before the answer does.
pub const COMPUTER_PAUSE_MS: u32 = 600;

/// In an open capture window, the pauses that a person has in which to remove a pair.
pub const LATE_REMOVAL_PAUSES: u32 = 6;

/// When a computer tries again what could not be stored, or found the queue full.
pub const COMPUTER_RETRY: Duration = Duration::from_secs(1);

/// How late the host's engine may answer, and how late if it has first to load its files.
pub const GUEST_GRACE: Duration = Duration::from_secs(2);
pub const GUEST_START: Duration = Duration::from_secs(10);

/// How long it has from `END` until it is killed. A stopping server waits for that.
pub const GUEST_END: Duration = Duration::from_millis(500);

/// Cut off by a clock when it is less late than this, it is not taken for broken.
pub const GUEST_LATE: Duration = Duration::from_secs(1);

/// The least that a clock must allow for a move to be left to it, and to a copy that is not running.
pub const GUEST_LEAST: Duration = Duration::from_millis(100);
pub const GUEST_LEAST_TO_START: Duration = Duration::from_secs(1);

/// Its copies that one search keeps, each for a size and a rule, since a start can take a second.
pub const GUEST_COPIES: usize = 4;

/// What it may print before one answer. A talkative one prints some KiB.
pub const GUEST_BYTES: u64 = 1 << 20;

/// The memory that it is told it may use besides the hash table.
pub const GUEST_OWN_MIB: u32 = 128;

/// How long the built-in engine plays a kind of game at which it has failed.
pub const GUEST_REST: Duration = Duration::from_secs(60);

/// How long a challenge can be signed: two requests on a slow line.
pub const CHALLENGE_MS: u32 = 60_000;

/// An allow-list: about 10,000 keys with their names.
pub const KEY_FILE_BYTES: u64 = 1 << 20;
