-- A separator between digits, and a minus sign, now count in a key. name_key is
-- rules.Name.Key. A new key is the old one with spaces and dashes put in, so
-- names that differed still do.

CREATE TEMP TABLE keyed (name, key_column, name_column, in_campaign);
INSERT INTO keyed VALUES
    ('regions',    'key',         'name',    'campaign_id = %d'),
    ('camps',      'key',         'name',    'region_id IN (SELECT id FROM regions WHERE campaign_id = %d)'),
    ('characters', 'key',         'name',    'campaign_id = %d'),
    ('knowledge',  'key',         'food',    'character_id IN (SELECT id FROM characters WHERE campaign_id = %d)'),
    ('foods',      'terrain_key', 'terrain', 'campaign_id = %d');

UPDATE regions    SET key         = name_key(name)    WHERE key         <> name_key(name);
UPDATE camps      SET key         = name_key(name)    WHERE key         <> name_key(name);
UPDATE characters SET key         = name_key(name)    WHERE key         <> name_key(name);
UPDATE knowledge  SET key         = name_key(food)    WHERE key         <> name_key(food);
UPDATE foods      SET terrain_key = name_key(terrain) WHERE terrain_key <> name_key(terrain);

-- An undo step that deals in names holds old keys. Its statements run last to
-- first, so it is made to restore the old keys, do its work, and renew them.
UPDATE undo SET statements = '['
    || (SELECT group_concat(json_quote(format('UPDATE %s SET %s = name_key(%s) WHERE ' || in_campaign,
            name, key_column, name_column, campaign_id))) FROM keyed)
    || ',' || substr(statements, 2, length(statements) - 2) || ','
    || (SELECT group_concat(json_quote(format('UPDATE %s SET %s = replace(replace(%s, '' '', ''''), ''-'', '''') WHERE ' || in_campaign,
            name, key_column, key_column, campaign_id))) FROM keyed)
    || ']'
WHERE instr(statements, 'key=') OR instr(statements, 'name=')
    OR EXISTS (SELECT 1 FROM keyed WHERE instr(statements, 'INSERT INTO ' || name));

DROP TABLE keyed;
