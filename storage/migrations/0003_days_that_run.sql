ALTER TABLE house_rules ADD COLUMN meals TEXT NOT NULL DEFAULT 'ask';

ALTER TABLE characters ADD COLUMN idle INTEGER NOT NULL DEFAULT 0 CHECK (idle IN (0, 1)); -- never sent to gather
ALTER TABLE characters ADD COLUMN done INTEGER NOT NULL DEFAULT 0 CHECK (done IN (0, 1)); -- today

-- Tells this day from one of the same number that was undone.
ALTER TABLE parties ADD COLUMN dawn INTEGER NOT NULL DEFAULT 1;

-- Those who held the GM role when they last made a change. Discord tells only
-- the caller's roles.
CREATE TABLE role_gms (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user        TEXT NOT NULL,
    PRIMARY KEY (campaign_id, user)
) STRICT, WITHOUT ROWID;
