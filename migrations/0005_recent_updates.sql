-- The end of the log, in the order written. In `updates` each room's move would dirty a page of its
-- own, while here a commit's moves share one. The writer moves them on in bulk, so the table stays
-- short enough to be read without an index.
CREATE TABLE recent_updates (
    room   INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seq    INTEGER NOT NULL,
    at     INTEGER NOT NULL,
    events TEXT    NOT NULL
) STRICT;

-- The whole log. Ask it for a room that is a constant: a correlated condition may read all of it.
CREATE VIEW log AS
SELECT room, seq, at, events FROM updates
UNION ALL
SELECT room, seq, at, events FROM recent_updates;
