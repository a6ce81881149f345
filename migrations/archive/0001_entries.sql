-- Secrets are kept only as their SHA-256.

-- Games and studies. The long columns come last, so that a list need not read past them.
CREATE TABLE entries (
    -- Never used twice, since other files refer to it.
    key     INTEGER PRIMARY KEY AUTOINCREMENT,
    -- What the link holds: a UUID that begins with the time, so that its index grows at the end.
    id      BLOB    NOT NULL UNIQUE,
    kind    TEXT    NOT NULL CHECK (kind IN ('played', 'imported', 'study')),
    -- Its place in every list, and its row in `search`. See `Place`.
    place   INTEGER NOT NULL,
    -- When it was played, or else stored, in milliseconds since 1970.
    at      INTEGER NOT NULL,
    -- A bit for each voice that is against listing it. It is public when there is none.
    vetoes  INTEGER NOT NULL,
    -- 1 if its link opens it for anyone.
    by_link INTEGER NOT NULL,
    -- Of a played game: its room's id, its number there, and a JSON list of each side's seat.
    room    TEXT,
    number  INTEGER,
    seats   TEXT,
    -- The entry that a study began as a copy of.
    origin  INTEGER REFERENCES entries ON DELETE SET NULL,
    -- JSON: all that its card shows, so that a list reads no long record. Null where that is quick
    -- to work out from `head` and `tree`.
    digest  TEXT,
    -- JSON: the record without its tree.
    head    TEXT    NOT NULL,
    -- JSON: what its tokens in `search` are made from.
    terms   TEXT    NOT NULL,
    -- See `Body`.
    tree    BLOB    NOT NULL
) STRICT;

CREATE INDEX entries_by_origin ON entries (origin) WHERE origin IS NOT NULL;

-- A shelf is one person's "My games". Shelf 0 is the host's, and has no device.
CREATE TABLE shelves (
    key  INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The secret in the link that brings another device to it.
    link BLOB UNIQUE
) STRICT;

INSERT INTO shelves (key) VALUES (0);

CREATE TABLE devices (
    device BLOB    PRIMARY KEY,
    shelf  INTEGER NOT NULL REFERENCES shelves
) STRICT, WITHOUT ROWID;

CREATE INDEX devices_by_shelf ON devices (shelf);

-- A shelf's copy of an entry. An entry lasts as long as any shelf has one.
CREATE TABLE holdings (
    shelf         INTEGER NOT NULL REFERENCES shelves,
    entry         INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    -- The bits of `vetoes` that this shelf decides. In a played game, its sides.
    voices        INTEGER NOT NULL,
    name          TEXT,
    group_name    TEXT,
    hidden        INTEGER NOT NULL DEFAULT 0,
    -- What it takes of the shelf's quota. 0 unless it was imported.
    bytes         INTEGER NOT NULL,
    -- Hashes by which an import knows what the shelf has. See `Print`.
    moves_print   INTEGER NOT NULL,
    details_print INTEGER NOT NULL,
    -- The id that it has in a program that saves games under one id again and again.
    source        TEXT,
    PRIMARY KEY (shelf, entry)
) STRICT, WITHOUT ROWID;

CREATE INDEX holdings_by_entry ON holdings (entry);
CREATE INDEX holdings_by_print ON holdings (shelf, moves_print, details_print);
CREATE INDEX holdings_by_source ON holdings (shelf, source) WHERE source IS NOT NULL;

-- Every filter and every word of an entry, as tokens. It keeps no text and no sizes, so nothing
-- in it is written in place, and a row is deleted by giving its tokens again.
CREATE VIRTUAL TABLE search USING fts5 (
    tokens, content = '', columnsize = 0, detail = none, tokenize = "ascii tokenchars ':'"
);

-- The version of the tokens in `search`. It has no row while the index is being built.
CREATE TABLE search_version (value INTEGER NOT NULL) STRICT;

-- The last time that each entry got another record, and so perhaps another place.
CREATE TABLE moves (
    seq   INTEGER PRIMARY KEY AUTOINCREMENT,
    entry INTEGER NOT NULL UNIQUE REFERENCES entries ON DELETE CASCADE
) STRICT;

-- What has entered and left the public archive, for indexes that follow behind. A row that tells
-- of leaving keeps the record as it was. Studies are left out, since each would count the game that
-- it is of a second time.
CREATE TABLE feed (
    seq   INTEGER PRIMARY KEY AUTOINCREMENT,
    entry INTEGER NOT NULL,
    place INTEGER NOT NULL,
    head  TEXT,
    tree  BLOB
) STRICT;

CREATE INDEX feed_by_entry ON feed (entry);
CREATE INDEX feed_of_leavers ON feed (entry, seq) WHERE head IS NOT NULL;

CREATE TRIGGER feed_insert AFTER INSERT ON entries WHEN new.vetoes = 0 AND new.kind <> 'study' BEGIN
    INSERT INTO feed (entry, place) VALUES (new.key, new.place);
END;

CREATE TRIGGER feed_update AFTER UPDATE OF vetoes, place, head, tree ON entries
WHEN new.kind <> 'study'
AND (old.vetoes = 0, old.place, old.head, old.tree) <> (new.vetoes = 0, new.place, new.head, new.tree)
BEGIN
    INSERT INTO feed (entry, place, head, tree)
    SELECT old.key, old.place, old.head, old.tree WHERE old.vetoes = 0;
    INSERT INTO feed (entry, place) SELECT new.key, new.place WHERE new.vetoes = 0;
END;

CREATE TRIGGER feed_delete AFTER DELETE ON entries WHEN old.vetoes = 0 AND old.kind <> 'study' BEGIN
    INSERT INTO feed (entry, place, head, tree) VALUES (old.key, old.place, old.head, old.tree);
END;

-- Tells this archive from any other, for the files that are derived from it.
CREATE TABLE identity (value INTEGER NOT NULL) STRICT;

INSERT INTO identity VALUES (random());
