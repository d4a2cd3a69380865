-- What people were last called, for replies that mention them.
CREATE TABLE people (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user        TEXT NOT NULL,
    name        TEXT NOT NULL,
    PRIMARY KEY (campaign_id, user)
) STRICT, WITHOUT ROWID;

INSERT INTO people SELECT campaign_id, user, user_name FROM journal
WHERE id IN (SELECT max(id) FROM journal GROUP BY campaign_id, user);
