-- The tokens of rooms that have been deleted while the archive had games of theirs. A token still
-- opens those games, and speaks for its seat in them.
CREATE TABLE past_tokens (
    -- The room's id.
    room  TEXT NOT NULL,
    token BLOB NOT NULL,
    -- Null for a creator who took no seat.
    seat  INTEGER,
    PRIMARY KEY (room, token)
) STRICT, WITHOUT ROWID;
