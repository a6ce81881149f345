-- Games on their way to the archive. A row is written with the update that ends its game, holds
-- what could change afterwards, and goes once the archive has the game.
CREATE TABLE ended_games (
    key        INTEGER PRIMARY KEY,
    room       INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    last_seq   INTEGER NOT NULL,
    visibility TEXT    NOT NULL,
    -- A JSON list, by seat.
    names      TEXT    NOT NULL,
    -- A JSON list of [seat, the device's hash in hex]. A host's seat is null.
    devices    TEXT    NOT NULL
) STRICT;

-- What such a row would hold if a room's game ended now.
CREATE VIEW room_parties AS
SELECT
    key AS room,
    visibility,
    (SELECT json_group_array(name ORDER BY seat) FROM seats WHERE room = rooms.key) AS names,
    (SELECT json_group_array(json_array(seat, hex(device))) FROM tokens
     WHERE room = rooms.key AND device IS NOT NULL AND NOT dormant) AS devices
FROM rooms;

INSERT INTO ended_games (room, last_seq, visibility, names, devices)
SELECT room, seq, visibility, names, devices FROM updates JOIN room_parties USING (room)
WHERE events LIKE '%"type":"scored"%' ORDER BY at;
