-- A channel leads to a party, and a party to its campaign. Each campaign's one
-- party takes the campaign's id.
CREATE TABLE new_parties (
    id                     INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id            INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel                TEXT UNIQUE, -- NULL after an import, until it is given one
    key                    TEXT NOT NULL DEFAULT 'main',
    name                   TEXT NOT NULL DEFAULT 'Main',
    log                    INTEGER NOT NULL DEFAULT 0, -- which of the journal's entries are its own
    day                    INTEGER NOT NULL DEFAULT 1 CHECK (day >= 1),
    region_id              INTEGER REFERENCES regions,
    camp_id                INTEGER REFERENCES camps,
    moves                  INTEGER NOT NULL DEFAULT 0, -- regions entered, camps made and broken
    dawn                   INTEGER NOT NULL DEFAULT 1,
    followers              INTEGER NOT NULL DEFAULT 0 CHECK (followers >= 0),
    followers_hungry_days  INTEGER NOT NULL DEFAULT 0 CHECK (followers_hungry_days >= 0),
    followers_thirsty_days INTEGER NOT NULL DEFAULT 0 CHECK (followers_thirsty_days >= 0),
    UNIQUE (campaign_id, key)
) STRICT;
INSERT INTO new_parties (id, campaign_id, channel, day, region_id, camp_id, moves, dawn, followers, followers_hungry_days, followers_thirsty_days)
SELECT c.id, c.id, c.channel, day, region_id, camp_id, moves, dawn, followers, followers_hungry_days, followers_thirsty_days
FROM campaigns c JOIN parties p ON p.campaign_id = c.id JOIN house_rules h ON h.campaign_id = c.id;
DROP TABLE parties;
ALTER TABLE new_parties RENAME TO parties;
CREATE INDEX parties_by_region ON parties (region_id);
CREATE INDEX parties_by_camp ON parties (camp_id);
ALTER TABLE house_rules DROP COLUMN followers;

ALTER TABLE characters ADD COLUMN party_id INTEGER REFERENCES parties ON DELETE SET NULL; -- NULL only on a shelf
ALTER TABLE characters ADD COLUMN supped   INTEGER NOT NULL DEFAULT 0 CHECK (supped IN (0, 1)); -- today
ALTER TABLE characters ADD COLUMN lived    TEXT NOT NULL DEFAULT '';                            -- JSON: their latest days
UPDATE characters SET party_id = (SELECT id FROM parties
    WHERE id = coalesce((SELECT owner FROM shelves s WHERE s.campaign_id = characters.campaign_id), characters.campaign_id));
CREATE INDEX characters_by_party ON characters (party_id);

CREATE TABLE new_batches (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    party_id INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE,
    food     TEXT NOT NULL,
    kind     TEXT NOT NULL,
    rations  INTEGER NOT NULL CHECK (rations > 0),
    label    TEXT NOT NULL CHECK (label = 'safe' OR label = 'untested' OR label = 'suspect'),
    day      INTEGER NOT NULL,
    bought   INTEGER NOT NULL CHECK (bought IN (0, 1)),
    danger   INTEGER -- secret: the danger roll's total, if there was one
) STRICT;
INSERT INTO sqlite_sequence SELECT 'new_batches', seq FROM sqlite_sequence WHERE name = 'batches';
INSERT INTO new_batches SELECT * FROM batches WHERE campaign_id IN (SELECT id FROM parties);
DROP TABLE batches;
ALTER TABLE new_batches RENAME TO batches;
CREATE INDEX batches_by_party ON batches (party_id);

CREATE TABLE new_skins (
    party_id INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE,
    position INTEGER NOT NULL,
    drinks   INTEGER NOT NULL CHECK (drinks > 0),
    label    TEXT NOT NULL,
    day      INTEGER NOT NULL,
    danger   INTEGER, -- secret
    PRIMARY KEY (party_id, position)
) STRICT, WITHOUT ROWID;
INSERT INTO new_skins SELECT * FROM skins WHERE campaign_id IN (SELECT id FROM parties);
DROP TABLE skins;
ALTER TABLE new_skins RENAME TO skins;

CREATE TABLE new_active_characters (
    party_id     INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE,
    user         TEXT NOT NULL,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    PRIMARY KEY (party_id, user)
) STRICT, WITHOUT ROWID;
INSERT INTO new_active_characters SELECT * FROM active_characters WHERE campaign_id IN (SELECT id FROM parties);
DROP TABLE active_characters;
ALTER TABLE new_active_characters RENAME TO active_characters;
CREATE INDEX active_characters_by_character ON active_characters (character_id);

-- The first party's log is 0, so that a campaign of one party writes no further index.
ALTER TABLE journal ADD COLUMN log INTEGER NOT NULL DEFAULT 0;
CREATE INDEX journal_by_log ON journal (log) WHERE log <> 0;

-- Each party's latest step that changed or relied on a thing. They are kept only
-- while there are several parties.
CREATE TABLE claims (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    thing       TEXT NOT NULL,
    party       INTEGER NOT NULL, -- which may have ended
    entry       INTEGER NOT NULL, -- in the journal
    PRIMARY KEY (campaign_id, thing, party)
) STRICT, WITHOUT ROWID;

CREATE TABLE steps (
    entry_id    INTEGER PRIMARY KEY REFERENCES journal,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    party       INTEGER NOT NULL, -- which may have ended
    things      TEXT,             -- a JSON array of those that it changed; NULL for all
    statements  TEXT NOT NULL     -- a JSON array of SQL, to run last to first
) STRICT;
INSERT INTO steps SELECT entry_id, campaign_id, campaign_id, NULL, (
    SELECT json_group_array(CASE
        WHEN value GLOB 'UPDATE parties *' THEN replace(value, ' WHERE campaign_id=', ' WHERE id=')
        WHEN value GLOB 'UPDATE skins *' OR value GLOB 'DELETE FROM skins *'
            OR value GLOB 'UPDATE active_characters *' OR value GLOB 'DELETE FROM active_characters *'
            THEN replace(value, ' WHERE campaign_id=', ' WHERE party_id=')
        WHEN value GLOB 'INSERT INTO batches(*' OR value GLOB 'INSERT INTO skins(*' OR value GLOB 'INSERT INTO active_characters(*'
            THEN replace(substr(value, 1, instr(value, ')')), 'campaign_id', 'party_id') || substr(value, instr(value, ')') + 1)
        WHEN value GLOB 'INSERT INTO characters(*'
            THEN substr(value, 1, instr(value, ')') - 1) || ',party_id'
                || substr(value, instr(value, ')'), length(value) - instr(value, ')')) || ',' || campaign_id || ')'
        WHEN value GLOB 'UPDATE house_rules *followers=*'
            THEN replace(value, 'followers=' || CAST(substr(value, instr(value, 'followers=') + 10) AS INTEGER), 'campaign_id=campaign_id')
                || format('; UPDATE parties SET followers=%d WHERE id=%d', substr(value, instr(value, 'followers=') + 10), campaign_id)
        ELSE value END ORDER BY key)
    FROM json_each(statements) WHERE type = 'text'
) FROM undo;
DROP TABLE undo;
ALTER TABLE steps RENAME TO undo;
CREATE INDEX undo_by_party ON undo (campaign_id, party);
