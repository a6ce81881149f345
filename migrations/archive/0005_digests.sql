-- JSON: all that an entry's card shows, so that a list reads no long record. Null where that is
-- quick to work out from `head` and `tree`.
ALTER TABLE entries RENAME COLUMN outline TO digest;

UPDATE entries
SET digest = json_object('game', head -> 'game', 'info', head -> 'info', 'outline', json(digest))
WHERE digest IS NOT NULL;
