-- The studies that a host shows to an audience, and whose record the host can replace.
CREATE TABLE live_boards (
    entry      INTEGER PRIMARY KEY REFERENCES studies ON DELETE CASCADE,
    -- How often its record has been replaced.
    generation INTEGER NOT NULL DEFAULT 0,
    -- Words that only pages understand: which of the host's games this is, and how it is drawn.
    source     TEXT    NOT NULL DEFAULT '',
    look       TEXT    NOT NULL DEFAULT '',
    -- The node that the host showed last.
    shown      INTEGER,
    -- When its host was last there, in milliseconds since 1970.
    hosted_at  INTEGER NOT NULL
) STRICT;
