-- The feed tells of each visitor's own games too, so that they can be searched by position. A game
-- is in a shelf's part of the feed while the shelf holds it and has not hidden it. The rows of shelf
-- 0 go on telling of the public archive.
ALTER TABLE feed ADD COLUMN shelf INTEGER NOT NULL DEFAULT 0;

CREATE VIEW own_games AS
SELECT shelf, entry, place, head, tree FROM holdings JOIN entries ON key = entry
WHERE shelf <> 0 AND NOT hidden AND kind <> 'study';

INSERT INTO feed (shelf, entry, place) SELECT shelf, entry, place FROM own_games;

CREATE TRIGGER own_feed_hold AFTER INSERT ON holdings WHEN new.shelf <> 0 BEGIN
    INSERT INTO feed (shelf, entry, place)
    SELECT shelf, entry, place FROM own_games WHERE shelf = new.shelf AND entry = new.entry;
END;

CREATE TRIGGER own_feed_show AFTER UPDATE OF hidden ON holdings WHEN old.hidden AND NOT new.hidden BEGIN
    INSERT INTO feed (shelf, entry, place)
    SELECT shelf, entry, place FROM own_games WHERE shelf = new.shelf AND entry = new.entry;
END;

CREATE TRIGGER own_feed_hide BEFORE UPDATE OF hidden ON holdings WHEN new.hidden BEGIN
    INSERT INTO feed (shelf, entry, place, head, tree)
    SELECT * FROM own_games WHERE shelf = old.shelf AND entry = old.entry;
END;

-- When a holding goes with its entry, this finds nothing, and `own_feed_delete` has told of it.
CREATE TRIGGER own_feed_release BEFORE DELETE ON holdings WHEN old.shelf <> 0 BEGIN
    INSERT INTO feed (shelf, entry, place, head, tree)
    SELECT * FROM own_games WHERE shelf = old.shelf AND entry = old.entry;
END;

CREATE TRIGGER own_feed_delete BEFORE DELETE ON entries BEGIN
    INSERT INTO feed (shelf, entry, place, head, tree) SELECT * FROM own_games WHERE entry = old.key;
END;

CREATE TRIGGER own_feed_replace AFTER UPDATE OF place, head, tree ON entries
WHEN (old.place, old.head, old.tree) <> (new.place, new.head, new.tree)
BEGIN
    INSERT INTO feed (shelf, entry, place, head, tree)
    SELECT shelf, entry, old.place, old.head, old.tree FROM own_games WHERE entry = new.key;
    INSERT INTO feed (shelf, entry, place) SELECT shelf, entry, place FROM own_games WHERE entry = new.key;
END;
