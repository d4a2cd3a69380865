PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE campaigns (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    channel   TEXT NOT NULL UNIQUE,
    guild     TEXT NOT NULL, -- empty in a direct message
    gm_role   TEXT NOT NULL DEFAULT '',
    last_used TEXT NOT NULL  -- the date of the last change, UTC
) STRICT;
INSERT INTO campaigns VALUES(1,'table','play','','2026-12-26');
CREATE TABLE gms (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user        TEXT NOT NULL,
    PRIMARY KEY (campaign_id, user)
) STRICT, WITHOUT ROWID;
INSERT INTO gms VALUES(1,'gm');
CREATE TABLE house_rules (
    campaign_id        INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    outsider_roll      INTEGER NOT NULL CHECK (outsider_roll IN (0, 1)),
    movement           INTEGER NOT NULL CHECK (movement IN (0, 1)),
    rank_check         INTEGER NOT NULL CHECK (rank_check IN (0, 1)),
    depletion          INTEGER NOT NULL CHECK (depletion IN (0, 1)),
    sensitive_stomachs INTEGER NOT NULL CHECK (sensitive_stomachs IN (0, 1)),
    open_rolls         INTEGER NOT NULL CHECK (open_rolls IN (0, 1)),
    players_end_day    INTEGER NOT NULL CHECK (players_end_day IN (0, 1)),
    locked_sheets      INTEGER NOT NULL CHECK (locked_sheets IN (0, 1)),
    abilities          TEXT NOT NULL,
    workday_minutes    INTEGER NOT NULL CHECK (workday_minutes > 0),
    followers          INTEGER NOT NULL CHECK (followers >= 0),
    spoilage_days      INTEGER NOT NULL CHECK (spoilage_days >= 0)
) STRICT;
INSERT INTO house_rules VALUES(1,1,1,1,1,0,0,0,0,'classic',480,0,0);
CREATE TABLE parties (
    campaign_id           INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    day                   INTEGER NOT NULL DEFAULT 1 CHECK (day >= 1),
    region_id             INTEGER REFERENCES regions,
    camp_id               INTEGER REFERENCES camps,
    moves                 INTEGER NOT NULL DEFAULT 0, -- regions entered, camps made and broken
    followers_hungry_days INTEGER NOT NULL DEFAULT 0 CHECK (followers_hungry_days >= 0)
) STRICT;
INSERT INTO parties VALUES(1,1,1,1,2,0);
CREATE TABLE regions (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key         TEXT NOT NULL,
    name        TEXT NOT NULL,
    biome       TEXT NOT NULL CHECK (biome IN ('lush', 'average', 'sparse', 'barren')),
    risk        TEXT NOT NULL CHECK (risk IN ('low', 'moderate', 'high')),
    terrain     TEXT NOT NULL, -- empty while it follows the biome
    density     TEXT NOT NULL CHECK (density IN ('', 'dense', 'moderate', 'sparse', 'dead')),
    danger      INTEGER,       -- secret
    visited     INTEGER NOT NULL CHECK (visited IN (0, 1)),
    UNIQUE (campaign_id, key)
) STRICT;
INSERT INTO regions VALUES(1,1,'hex112','Hex 1-12','lush','low','','',NULL,1);
CREATE TABLE camps (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    region_id INTEGER NOT NULL REFERENCES regions ON DELETE CASCADE,
    key       TEXT NOT NULL,
    name      TEXT NOT NULL,
    UNIQUE (region_id, key)
) STRICT;
INSERT INTO camps VALUES(1,1,'3,4','-3,4');
CREATE TABLE areas (
    camp_id      INTEGER NOT NULL REFERENCES camps ON DELETE CASCADE,
    area         INTEGER NOT NULL CHECK (area BETWEEN 0 AND 36), -- camp, A1-A6, B1-B12, C1-C18
    stock_365ths INTEGER NOT NULL CHECK (stock_365ths >= 0),     -- under 365: stripped
    as_of_day    INTEGER NOT NULL,
    PRIMARY KEY (camp_id, area)
) STRICT, WITHOUT ROWID;
INSERT INTO areas VALUES(1,0,4380,1);
CREATE TABLE nodes (
    camp_id  INTEGER NOT NULL,
    area     INTEGER NOT NULL,
    position INTEGER NOT NULL,
    food     TEXT NOT NULL,
    kind     TEXT NOT NULL,
    place    TEXT NOT NULL,
    PRIMARY KEY (camp_id, area, position),
    FOREIGN KEY (camp_id, area) REFERENCES areas ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO nodes VALUES(1,0,0,'Strangler figs','plant','fig tree');
INSERT INTO nodes VALUES(1,0,1,'Whiskered catfish','fish','blackwater pool');
INSERT INTO nodes VALUES(1,0,2,'Whiskered catfish','fish','blackwater pool');
CREATE TABLE characters (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id       INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key               TEXT NOT NULL,
    name              TEXT NOT NULL,
    owner             TEXT NOT NULL,
    intelligence      INTEGER NOT NULL CHECK (intelligence > 0),
    wisdom            INTEGER NOT NULL CHECK (wisdom > 0),
    constitution      INTEGER NOT NULL CHECK (constitution > 0),
    rank              TEXT NOT NULL,
    homes             TEXT NOT NULL, -- terrains, comma-separated
    danger            INTEGER NOT NULL,
    away              INTEGER NOT NULL CHECK (away IN (0, 1)),
    hungry_days       INTEGER NOT NULL CHECK (hungry_days >= 0),
    -- Today's totals.
    ordinary_minutes  INTEGER NOT NULL CHECK (ordinary_minutes >= 0),
    lush_minutes      INTEGER NOT NULL CHECK (lush_minutes >= 0),
    whole_day_minutes INTEGER NOT NULL CHECK (whole_day_minutes >= 0),
    lush_attempts     INTEGER NOT NULL CHECK (lush_attempts >= 0),
    harvested         INTEGER NOT NULL CHECK (harvested IN (0, 1)),
    fed               INTEGER NOT NULL CHECK (fed IN (0, 1)),
    UNIQUE (campaign_id, key)
) STRICT;
INSERT INTO characters VALUES(1,1,'guard112','Guard 11-2','gm',10,10,10,'apprentice','',0,0,0,0,0,0,0,0,0);
INSERT INTO characters VALUES(2,1,'ᅠ','ㅤ','gm',10,10,10,'apprentice','',0,0,0,0,0,0,0,0,0);
CREATE TABLE active_characters (
    campaign_id  INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user         TEXT NOT NULL,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    PRIMARY KEY (campaign_id, user)
) STRICT, WITHOUT ROWID;
INSERT INTO active_characters VALUES(1,'gm',2);
CREATE TABLE knowledge (
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    key          TEXT NOT NULL,
    food         TEXT NOT NULL,
    tasted       INTEGER NOT NULL CHECK (tasted IN (0, 1)),
    safe         INTEGER NOT NULL CHECK (safe IN (0, 1)),
    -- How it came to be known safe.
    how          TEXT NOT NULL,
    teacher      TEXT NOT NULL,
    region       TEXT NOT NULL,
    day          INTEGER NOT NULL,
    PRIMARY KEY (character_id, key)
) STRICT, WITHOUT ROWID;
INSERT INTO knowledge VALUES(1,'root112','Root 1-12',0,1,'granted','','Hex 1-12',1);
CREATE TABLE searches (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    quarry       TEXT NOT NULL,
    die          INTEGER CHECK (die BETWEEN 1 AND 6), -- secret
    by_hand      INTEGER NOT NULL CHECK (by_hand IN (0, 1)),
    home_edge    INTEGER NOT NULL,
    land_edge    INTEGER NOT NULL,
    wary_edge    INTEGER NOT NULL,
    periods      INTEGER NOT NULL CHECK (periods >= 0),
    animal       TEXT NOT NULL,
    UNIQUE (character_id, quarry),
    CHECK ((die IS NULL) <> (animal = ''))
) STRICT;
CREATE TABLE batches (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    food        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    rations     INTEGER NOT NULL CHECK (rations > 0),
    label       TEXT NOT NULL CHECK (label = 'safe' OR label = 'untested' OR label = 'suspect'),
    day         INTEGER NOT NULL,
    bought      INTEGER NOT NULL CHECK (bought IN (0, 1)),
    danger      INTEGER -- secret: the danger roll's total, if there was one
) STRICT;
CREATE TABLE foods (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    terrain_key TEXT NOT NULL,
    position    INTEGER NOT NULL,
    terrain     TEXT NOT NULL,
    name        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    place       TEXT NOT NULL,
    weight      INTEGER NOT NULL CHECK (weight > 0),
    note        TEXT NOT NULL,
    PRIMARY KEY (campaign_id, terrain_key, position)
) STRICT, WITHOUT ROWID;
INSERT INTO foods VALUES(1,'zone12',0,'Zone 1-2','Root 1-12','plant','',1,'');
INSERT INTO foods VALUES(1,'zone12',1,'Zone 1-2','Cap -3','plant','',1,'');
CREATE TABLE journal (
    id          INTEGER PRIMARY KEY,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    request     TEXT NOT NULL UNIQUE, -- the interaction's id
    press       TEXT,                 -- a button's key
    at          INTEGER NOT NULL,     -- Unix time
    day         INTEGER NOT NULL,
    user        TEXT NOT NULL,
    user_name   TEXT NOT NULL,
    command     TEXT NOT NULL,
    headline    TEXT NOT NULL,
    story       TEXT NOT NULL,
    secrets     TEXT NOT NULL,        -- for GMs only
    private     INTEGER NOT NULL CHECK (private IN (0, 1)), -- the whole entry is for GMs only
    undone      INTEGER NOT NULL DEFAULT 0 CHECK (undone IN (0, 1))
) STRICT;
INSERT INTO journal VALUES(1,1,'RLZD2PBBHAFVHJXWEGAUPZLI',NULL,1798269192,1,'gm','gm','region set','The party enters Hex 1-12','jungle · lush biome · low risk · density: dense','',0,0);
INSERT INTO journal VALUES(2,1,'4XBILLIXPNIVBSUZVZRKBSZH',NULL,1798269192,1,'gm','gm','foods import','Read 2 foods',replace('Tables: Zone 1-2 (2 foods, a new terrain)\nFirst: Root 1-12; Cap -3\nColumns: “name” → name; “terrain” → terrain','\n',char(10)),'',1,0);
INSERT INTO journal VALUES(3,1,'CYANG5XPUFPNHHURH6D75YG2',NULL,1798269192,1,'gm','gm','camp make','The party makes camp at -3,4',replace('Stock at camp: 12 of 12 rations\n3 nodes: fig tree, blackwater pool ×2\n🎲 nodes 7 · food 2 for Strangler figs · food 11 for Whiskered catfish · food 11 for Whiskered catfish','\n',char(10)),'',0,0);
INSERT INTO journal VALUES(4,1,'NPJPODNTBZIZBA3K5EAQGOQ3',NULL,1798269192,1,'gm','gm','character create','Guard 1-12 joins the party','apprentice · Int 10 · Wis 10 · Con 10 · no home · played by gm','',0,0);
INSERT INTO journal VALUES(5,1,'4IDZIJNISWXEUGGR5QRSIJEW',NULL,1798269192,1,'gm','gm','knowledge grant','Knowledge of Root 1-12 is granted','Guard 1-12 now knows it to be safe.','',0,0);
INSERT INTO journal VALUES(6,1,'GDFPMV5GLU5TJLSUTRUPVH2J',NULL,1798269192,1,'gm','gm','character create','ㅤ joins the party','apprentice · Int 10 · Wis 10 · Con 10 · no home · played by gm','',0,0);
INSERT INTO journal VALUES(7,1,'3TLX6XOMMTEEFTPREL4OFVUA',NULL,1798269192,1,'gm','gm','region prepare','Hex 2-21 is prepared','Zone 1-2 · average biome · low risk · density: moderate','',1,0);
INSERT INTO journal VALUES(8,1,'JQSJBBWDGBUH54DRF56SHDDS',NULL,1798269192,1,'gm','gm','region remove','Hex 2-21 is removed','','',1,0);
INSERT INTO journal VALUES(9,1,'VEY63MJQUV4PFAY26FGBWA3Q',NULL,1798269192,1,'gm','gm','character edit','Guard 1-12 is now Guard 11-2','','',0,0);
INSERT INTO journal VALUES(10,1,'YPY23XPMQ5BSCLMRE7SPWOOO',NULL,1798269192,1,'gm','gm','knowledge grant','Knowledge of Cap -3 is granted','Guard 11-2 now knows it to be safe.','',0,0);
INSERT INTO journal VALUES(11,1,'TLGYJMIWNB23NACT5LDBKGKL',NULL,1798269192,1,'gm','gm','knowledge revoke','Knowledge of Cap -3 is revoked','Guard 11-2 no longer knows it to be safe.','',0,0);
CREATE TABLE undo (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    entry_id    INTEGER NOT NULL, -- in the journal
    statements  TEXT NOT NULL,    -- a JSON array of SQL, to run last to first
    PRIMARY KEY (campaign_id, entry_id)
) STRICT, WITHOUT ROWID;
INSERT INTO undo VALUES(1,1,'["DELETE FROM regions WHERE id=1","UPDATE parties SET region_id=NULL,moves=0 WHERE campaign_id=1"]');
INSERT INTO undo VALUES(1,2,'["DELETE FROM foods WHERE campaign_id=1 AND terrain_key=''zone12'' AND position=0","DELETE FROM foods WHERE campaign_id=1 AND terrain_key=''zone12'' AND position=1"]');
INSERT INTO undo VALUES(1,3,'["DELETE FROM camps WHERE id=1","DELETE FROM areas WHERE camp_id=1 AND area=0","DELETE FROM nodes WHERE camp_id=1 AND area=0 AND position=0","DELETE FROM nodes WHERE camp_id=1 AND area=0 AND position=1","DELETE FROM nodes WHERE camp_id=1 AND area=0 AND position=2","UPDATE parties SET camp_id=NULL,moves=1 WHERE campaign_id=1"]');
INSERT INTO undo VALUES(1,4,'["DELETE FROM characters WHERE id=1","DELETE FROM active_characters WHERE campaign_id=1 AND user=''gm''"]');
INSERT INTO undo VALUES(1,5,'["DELETE FROM knowledge WHERE character_id=1 AND key=''root112''"]');
INSERT INTO undo VALUES(1,6,'["DELETE FROM characters WHERE id=2","UPDATE active_characters SET character_id=1 WHERE campaign_id=1 AND user=''gm''"]');
INSERT INTO undo VALUES(1,7,'["DELETE FROM regions WHERE id=2"]');
INSERT INTO undo VALUES(1,8,'["INSERT INTO regions VALUES(2,1,''hex221'',''Hex 2-21'',''average'',''low'',''Zone 1-2'','''',NULL,0)"]');
INSERT INTO undo VALUES(1,9,'["UPDATE characters SET name=''Guard 1-12'' WHERE id=1"]');
INSERT INTO undo VALUES(1,10,'["DELETE FROM knowledge WHERE character_id=1 AND key=''cap3''"]');
INSERT INTO undo VALUES(1,11,'["INSERT INTO knowledge VALUES(1,''cap3'',''Cap -3'',0,1,''granted'','''',''Hex 1-12'',1)"]');
CREATE TABLE uploads (
    channel TEXT PRIMARY KEY,
    request TEXT NOT NULL,
    user    TEXT NOT NULL,
    at      INTEGER NOT NULL, -- Unix time
    file    BLOB NOT NULL
) STRICT;
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('campaigns',1);
INSERT INTO sqlite_sequence VALUES('regions',2);
INSERT INTO sqlite_sequence VALUES('camps',1);
INSERT INTO sqlite_sequence VALUES('characters',2);
CREATE INDEX campaigns_by_guild ON campaigns (guild);
CREATE INDEX parties_by_region ON parties (region_id);
CREATE INDEX parties_by_camp ON parties (camp_id);
CREATE INDEX active_characters_by_character ON active_characters (character_id);
CREATE INDEX batches_by_campaign ON batches (campaign_id);
CREATE INDEX journal_by_campaign ON journal (campaign_id);
CREATE UNIQUE INDEX journal_by_press ON journal (press) WHERE press IS NOT NULL;
COMMIT;
