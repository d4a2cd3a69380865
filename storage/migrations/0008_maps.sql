ALTER TABLE house_rules ADD COLUMN pace INTEGER NOT NULL DEFAULT 4 CHECK (pace >= 0);

CREATE TABLE maps (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL UNIQUE REFERENCES campaigns ON DELETE CASCADE,
    layout      TEXT NOT NULL
) STRICT;

CREATE TABLE hexes (
    map_id  INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    col     INTEGER NOT NULL,
    row     INTEGER NOT NULL,
    terrain TEXT NOT NULL,
    label   TEXT NOT NULL,
    region  TEXT NOT NULL,    -- empty for the one named for its terrain
    risk    TEXT NOT NULL,    -- empty for its region's
    danger  INTEGER,          -- secret
    roads   INTEGER NOT NULL, -- a bit for each side, clockwise from the north
    rivers  INTEGER NOT NULL,
    PRIMARY KEY (map_id, col, row)
) STRICT, WITHOUT ROWID;

-- What players have seen. It outlasts a change of map.
CREATE TABLE sights (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    col         INTEGER NOT NULL,
    row         INTEGER NOT NULL,
    sight       INTEGER NOT NULL CHECK (sight IN (1, 2)), -- its terrain, or all of it
    PRIMARY KEY (campaign_id, col, row)
) STRICT, WITHOUT ROWID;

CREATE TABLE journeys (
    party_id INTEGER PRIMARY KEY REFERENCES parties ON DELETE CASCADE,
    col      INTEGER NOT NULL,
    row      INTEGER NOT NULL,
    on_map   INTEGER NOT NULL CHECK (on_map IN (0, 1)), -- if not, it left from that hex
    progress INTEGER NOT NULL CHECK (progress >= 0),    -- in halves of a hex
    course   TEXT NOT NULL,                             -- hexes' numbers, with spaces between
    trail    TEXT NOT NULL
) STRICT;

ALTER TABLE camps ADD COLUMN hex TEXT; -- its number, if it was made on a map
