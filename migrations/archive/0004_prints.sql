-- The holdings in order of their prints. It is a table and not an index, so that the newest of the
-- host's can wait in memory and be written in order. See `prints.rs`.
CREATE TABLE prints (
    shelf   INTEGER NOT NULL,
    moves   INTEGER NOT NULL,
    details INTEGER NOT NULL,
    entry   INTEGER NOT NULL,
    PRIMARY KEY (shelf, moves, details, entry)
) STRICT, WITHOUT ROWID;

INSERT INTO prints SELECT shelf, moves_print, details_print, entry FROM holdings ORDER BY 1, 2, 3, 4;

DROP INDEX holdings_by_print;

-- For each value of the top six bits of `moves`, the entry up to which `prints` has the host's.
CREATE TABLE print_slices (slice INTEGER PRIMARY KEY, through INTEGER NOT NULL) STRICT;

WITH RECURSIVE slices (slice) AS (VALUES (-32) UNION ALL SELECT slice + 1 FROM slices WHERE slice < 31)
INSERT INTO print_slices SELECT slice, (SELECT coalesce(max(key), 0) FROM entries) FROM slices;

-- The host's holdings are only ever made with their entries, which are then past every `through`.
CREATE TRIGGER prints_insert AFTER INSERT ON holdings WHEN new.shelf <> 0 BEGIN
    INSERT INTO prints VALUES (new.shelf, new.moves_print, new.details_print, new.entry);
END;

CREATE TRIGGER prints_update AFTER UPDATE OF shelf, moves_print, details_print ON holdings BEGIN
    DELETE FROM prints
    WHERE (shelf, moves, details, entry) = (old.shelf, old.moves_print, old.details_print, old.entry);
    INSERT INTO prints VALUES (new.shelf, new.moves_print, new.details_print, new.entry);
END;

CREATE TRIGGER prints_delete AFTER DELETE ON holdings BEGIN
    DELETE FROM prints
    WHERE (shelf, moves, details, entry) = (old.shelf, old.moves_print, old.details_print, old.entry);
END;
