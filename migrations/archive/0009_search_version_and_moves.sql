-- The version of the tokens in `search`. It has no row while the index is being built.
CREATE TABLE search_version (value INTEGER NOT NULL) STRICT;

-- The last time that each entry got another record, and so perhaps another place.
CREATE TABLE moves (
    seq   INTEGER PRIMARY KEY AUTOINCREMENT,
    entry INTEGER NOT NULL UNIQUE REFERENCES entries ON DELETE CASCADE
) STRICT;
