ALTER TABLE house_rules ADD COLUMN procedure  TEXT NOT NULL DEFAULT 'simple';
ALTER TABLE house_rules ADD COLUMN water_days INTEGER NOT NULL DEFAULT 0 CHECK (water_days >= 0);

ALTER TABLE parties ADD COLUMN followers_thirsty_days INTEGER NOT NULL DEFAULT 0 CHECK (followers_thirsty_days >= 0);

ALTER TABLE regions ADD COLUMN dc    INTEGER NOT NULL DEFAULT 0; -- 0 while it follows the terrain
ALTER TABLE regions ADD COLUMN water TEXT NOT NULL DEFAULT '';   -- empty while it follows the terrain

ALTER TABLE characters ADD COLUMN survival     INTEGER; -- NULL while it follows Wis
ALTER TABLE characters ADD COLUMN eats         INTEGER; -- NULL is 1
ALTER TABLE characters ADD COLUMN thirsty_days INTEGER NOT NULL DEFAULT 0 CHECK (thirsty_days >= 0);
ALTER TABLE characters ADD COLUMN half_days    INTEGER NOT NULL DEFAULT 0 CHECK (half_days >= 0);
-- Today's totals.
ALTER TABLE characters ADD COLUMN part_fed     INTEGER NOT NULL DEFAULT 0 CHECK (part_fed >= 0); -- rations, short of fed
ALTER TABLE characters ADD COLUMN foraged      TEXT NOT NULL DEFAULT '';                         -- by which procedure

CREATE TABLE skins (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    drinks      INTEGER NOT NULL CHECK (drinks > 0),
    label       TEXT NOT NULL,
    day         INTEGER NOT NULL,
    danger      INTEGER, -- secret
    PRIMARY KEY (campaign_id, position)
) STRICT, WITHOUT ROWID;
