-- Times are milliseconds since 1970. Secrets are kept only as their SHA-256.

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
    room       INTEGER NOT NULL,
    token      BLOB    NOT NULL,
    seat       INTEGER NOT NULL,
    device     BLOB,
    -- 1 while the token waits for the opponent's approval.
    dormant    INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (room, token),
    FOREIGN KEY (room, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX tokens_by_device ON tokens (device) WHERE device IS NOT NULL;
