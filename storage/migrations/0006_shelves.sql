-- A shelf is a campaign that no channel plays. It holds rows that are too many
-- for one transaction to write or delete, until nothing needs them.
CREATE TABLE shelves (
    campaign_id INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    until       INTEGER NOT NULL DEFAULT 0, -- an import needs it until this Unix time
    owner       INTEGER,                    -- this campaign needs it
    entry_id    INTEGER                     -- while it has this undo step
) STRICT;

-- In a table without rowids, a search reads the whole of each row that it passes.
-- So one campaign's long step slowed the commands of every other.
CREATE TABLE steps (
    entry_id    INTEGER PRIMARY KEY REFERENCES journal,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    statements  TEXT NOT NULL -- a JSON array of SQL, to run last to first
) STRICT;
INSERT INTO steps SELECT entry_id, campaign_id, statements FROM undo ORDER BY entry_id;
DROP TABLE undo;
ALTER TABLE steps RENAME TO undo;
CREATE INDEX undo_by_campaign ON undo (campaign_id);
