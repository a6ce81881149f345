-- Times are milliseconds since 1970, except where they are said to be on the play clock.
-- Secrets are kept only as their SHA-256.

CREATE TABLE rooms (
    -- Rises with age, so that the rooms in play lie together in `updates`.
    key        INTEGER PRIMARY KEY,
    -- What the watch link holds.
    id         TEXT    NOT NULL UNIQUE,
    visibility TEXT    NOT NULL CHECK (visibility IN ('unlisted', 'public', 'private')),
    created_at INTEGER NOT NULL
) STRICT;

-- The append-only log. Its key also refuses a second writer of the same room.
CREATE TABLE updates (
    room   INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seq    INTEGER NOT NULL,
    at     INTEGER NOT NULL,
    -- A JSON list, as on the socket.
    events TEXT    NOT NULL,
    PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;

-- Where each game begins in its room's log. It can be replayed from there, without those before.
CREATE TABLE games (
    room      INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    first_seq INTEGER NOT NULL,
    id        TEXT    NOT NULL UNIQUE,
    PRIMARY KEY (room, first_seq)
) STRICT, WITHOUT ROWID;

-- Names are here and not in the log, so that they can be changed and erased.
CREATE TABLE seats (
    room   INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat   INTEGER NOT NULL,
    name   TEXT,
    invite BLOB,
    PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;

-- A seat has a token for each device that holds it.
CREATE TABLE tokens (
    room       INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    token      BLOB    NOT NULL,
    -- Null for a creator who took no seat.
    seat       INTEGER,
    device     BLOB,
    creator    INTEGER NOT NULL,
    -- 1 while the token waits for the opponent's approval.
    dormant    INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (room, token),
    FOREIGN KEY (room, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX tokens_by_device ON tokens (device) WHERE device IS NOT NULL;

-- The latest lines of each channel. A player's line has a seat, and a spectator's has a voice.
CREATE TABLE chat (
    room   INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat   INTEGER,
    voice  TEXT,
    name   TEXT,
    text   TEXT    NOT NULL,
    at     INTEGER NOT NULL,
    PRIMARY KEY (room, number),
    CHECK ((seat IS NULL) <> (voice IS NULL))
) STRICT, WITHOUT ROWID;

CREATE TABLE silenced (
    room  INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    voice TEXT    NOT NULL,
    PRIMARY KEY (room, voice)
) STRICT, WITHOUT ROWID;

-- When each room must next be looked at, on the play clock. It follows from the room's log.
CREATE TABLE deadlines (
    room   INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    due    INTEGER NOT NULL,
    set_at INTEGER NOT NULL
) STRICT;

CREATE INDEX deadlines_by_due ON deadlines (due);

-- One row: how far the play clock, which stands still while no server runs, is known to have got.
CREATE TABLE play_clock (moment INTEGER NOT NULL) STRICT;

INSERT INTO play_clock VALUES (0);
