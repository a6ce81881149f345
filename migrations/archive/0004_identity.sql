-- Tells this archive from any other, for the files that are derived from it.
CREATE TABLE identity (value INTEGER NOT NULL) STRICT;

INSERT INTO identity VALUES (random());
