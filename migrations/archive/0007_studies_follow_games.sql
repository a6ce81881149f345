-- The game played here that a study descends from, through any number of copies. The key stays
-- when the game has gone, and the study is then never listed. See `Voices::GAME`.
ALTER TABLE studies ADD COLUMN game INTEGER;

CREATE INDEX studies_by_game ON studies (game) WHERE game IS NOT NULL;

-- The feed leaves studies out, since each would count the game that it is of a second time.
DROP TRIGGER feed_insert;
DROP TRIGGER feed_update;
DROP TRIGGER feed_delete;
DELETE FROM feed WHERE kind = 'study';
ALTER TABLE feed DROP COLUMN kind;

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
