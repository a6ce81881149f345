-- The last game that a room was asked to review together, and by which seat.
CREATE TABLE review_calls (
    room INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    game TEXT    NOT NULL,
    seat INTEGER NOT NULL
) STRICT;
