-- What a study has besides its entry.
CREATE TABLE studies (
    entry     INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    -- 1 for the one study of a played game that its players share.
    review    INTEGER NOT NULL,
    -- The game played here that it descends from, through any number of copies. The key stays when
    -- the game has gone, and the study is then never listed. See `Voices::GAME`.
    game      INTEGER,
    -- 1 if anyone with its link may edit it.
    open_edit INTEGER NOT NULL DEFAULT 0,
    -- The number of the last edit that the entry's record holds.
    seq       INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX studies_by_game ON studies (game) WHERE game IS NOT NULL;

-- The edits after that, until they are folded into the record.
CREATE TABLE study_edits (
    entry INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    seq   INTEGER NOT NULL,
    -- JSON, as on the socket.
    edit  TEXT    NOT NULL,
    PRIMARY KEY (entry, seq)
) STRICT;
