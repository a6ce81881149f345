-- The search index is in parts, each a table like `search`, which is part 0. A part has the entries
-- from its first key up to the next part's. See `parts.rs`.
CREATE TABLE search_parts (
    part      INTEGER PRIMARY KEY,
    first_key INTEGER NOT NULL,
    -- 1 once it is full and has been merged into one segment.
    merged    INTEGER NOT NULL DEFAULT 0
) STRICT;

INSERT INTO search_parts (part, first_key) VALUES (0, 1);
