package storage

import "forager/rules"

// A character's columns are in two parts, so that play, which changes only the
// second, rewrites no index.
var (
	sheetColumns, sheetFields = columns(func(c *rules.Character) []column {
		return []column{
			{"name", &c.Name},
			{"owner", &c.Owner},
			{"intelligence", &c.Int},
			{"wisdom", &c.Wis},
			{"constitution", &c.Con},
			{"rank", &c.Rank},
			{"homes", terrainsColumn{&c.Homes}},
			{"danger", &c.Danger},
			{"idle", &c.Idle},
			{"survival", optionalColumn{&c.Survival}},
			{"eats", optionalColumn{&c.Eats}},
		}
	})
	playColumns, playFields = columns(func(c *rules.Character) []column {
		return []column{
			{"away", &c.Away},
			{"hungry_days", &c.HungryDays},
			{"thirsty_days", &c.ThirstyDays},
			{"half_days", &c.HalfDays},
			{"ordinary_minutes", &c.Today.Ordinary},
			{"lush_minutes", &c.Today.Lush},
			{"whole_day_minutes", &c.Today.WholeDay},
			{"lush_attempts", &c.Today.LushAttempts},
			{"harvested", &c.Today.Harvested},
			{"fed", &c.Today.Fed},
			{"part_fed", &c.Today.PartFed},
			{"foraged", &c.Today.Foraged},
			{"done", &c.Today.Done},
		}
	})

	selectCharacters = `SELECT ` + sheetColumns + `, ` + playColumns + `, id FROM characters WHERE campaign_id = ?1`
	savePlay         = updateOf("characters", playColumns, "id")
)

func characterFields(c *rules.Character) []any {
	return append(append(sheetFields(c), playFields(c)...), &c.ID)
}

func (l *Ledger) characters(query string, args ...any) []*rules.Character {
	var characters []*rules.Character
	for c := range each(l.tx, characterFields, query, args...) {
		c.Lore = l.lore(c.ID)
		characters = append(characters, &c)
	}
	return characters
}

func (l *Ledger) character(query string, args ...any) *rules.Character {
	if found := l.characters(query, args...); len(found) > 0 {
		return found[0]
	}
	return nil
}

// Characters lists the campaign's characters, oldest first.
func (l *Ledger) Characters() []*rules.Character {
	return l.characters(selectCharacters+` ORDER BY id`, l.ID)
}

// Character finds a character of this campaign, or returns nil.
func (l *Ledger) Character(id rules.CharacterID) *rules.Character {
	return l.character(selectCharacters+` AND id = ?2`, l.ID, id)
}

// CharacterNamed finds a character, or returns nil.
func (l *Ledger) CharacterNamed(name rules.Name) *rules.Character {
	return l.character(selectCharacters+` AND key = ?2`, l.ID, name.Key())
}

// ActiveCharacter is the one that the user last chose, or else their newest,
// or nil if they have none.
func (l *Ledger) ActiveCharacter(user rules.UserID) *rules.Character {
	return l.character(selectCharacters+` AND id = coalesce(
		(SELECT character_id FROM active_characters WHERE campaign_id = ?1 AND user = ?2),
		(SELECT max(id) FROM characters WHERE campaign_id = ?1 AND owner = ?2))`, l.ID, user)
}

// ActiveCharacters is each user's last choice of character.
func (l *Ledger) ActiveCharacters() map[rules.UserID]rules.CharacterID {
	type choice struct {
		user      rules.UserID
		character rules.CharacterID
	}
	active := map[rules.UserID]rules.CharacterID{}
	for c := range each(l.tx, func(c *choice) []any { return []any{&c.user, &c.character} },
		`SELECT user, character_id FROM active_characters WHERE campaign_id = ?`, l.ID) {
		active[c.user] = c.character
	}
	return active
}

// SetActiveCharacter records the user's choice.
func (l *Ledger) SetActiveCharacter(user rules.UserID, id rules.CharacterID) {
	l.tx.exec(`INSERT INTO active_characters VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET character_id = ?3`, l.ID, user, id)
}

// SaveSheet writes all of a character, and gives a new one its ID.
func (l *Ledger) SaveSheet(c *rules.Character) {
	if c.ID == 0 {
		row := append(append(sheetFields(c), playFields(c)...), l.ID, c.Name.Key())
		id, _ := l.tx.exec(insertInto("characters", sheetColumns+", "+playColumns+", campaign_id, key"), row...)
		c.ID = rules.CharacterID(id)
	} else {
		l.tx.exec(updateOf("characters", sheetColumns+", key", "id"), append(sheetFields(c), c.Name.Key(), c.ID)...)
	}
	l.SavePlay(c)
}

// SavePlay writes what play changes of a character: their day, their hunger,
// whether they are away, and what they know.
func (l *Ledger) SavePlay(c *rules.Character) {
	l.tx.exec(savePlay, append(playFields(c), c.ID)...)
	for _, k := range c.Lore.TakeChanges() {
		l.saveKnowledge(c.ID, k)
	}
}

// RemoveCharacter deletes a character, with their knowledge and searches.
func (l *Ledger) RemoveCharacter(id rules.CharacterID) {
	l.remove("characters", id)
}
