package storage

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"forager/rules"
)

// Parties share characters and land, so taking back one's step could overwrite
// another's. While there are several, each step therefore claims the things that it
// changed or used, and cannot be undone under another party's later claim.

// A thing is what steps contend for, such as "characters:7" with all that they know.
type thing string

func (id PartyID) thing() thing { return thing(fmt.Sprint("parties:", id)) }

// removal is the row's removal. What is removed may wait on a shelf, where no
// foreign key keeps an undo from leading a party back to it.
func removal(table string, id any) thing { return thing(fmt.Sprint("removal:", table, ":", id)) }

// redrawing is any change to the map, after which no undo may move a party on it.
const redrawing thing = "redrawing"

// thingOf is the SQL for the thing that a row is part of, in which $ is the row.
func thingOf(table string, columns []string) string {
	switch has := func(column string) bool { return slices.Contains(columns, column) }; {
	case has("character_id"):
		return `'characters:' || $.character_id`
	case has("party_id") && table != "characters":
		return `'parties:' || $.party_id`
	case has("area"):
		return `'areas:' || $.camp_id || ',' || $.area`
	case has("map_id"):
		return `'maps:' || $.map_id`
	case has("sight"):
		return `'sights:' || $.col || ',' || $.row`
	case has("id"):
		return `'` + table + `:' || $.id`
	}
	return `'` + table + `'`
}

// A touch is what a step has to do with a thing.
type touch int

const (
	used    touch = 1 << iota // no earlier change to it may be undone
	changed                   // this step may not be undone after another's use of it
)

type contact struct {
	it  thing
	how touch
}

func (t *Tx) touch(it thing, how touch) {
	// Thousands of rows running may be parts of one thing.
	if c, n := (contact{it, how}), len(t.touched); n == 0 || t.touched[n-1] != c {
		t.touched = append(t.touched, c)
	}
}

// claim stakes the step's claims, and returns what it changed as JSON.
func (l *Ledger) claim(entry int64) string {
	t := l.tx
	t.touch(l.PartyID.thing(), used)
	t.touch(thing(fmt.Sprint("regions:", l.Region.ID)), used)
	if l.Camp != 0 {
		t.touch(thing(fmt.Sprint("camps:", l.Camp)), used)
	}
	if l.Tile != nil {
		t.touch(thing(fmt.Sprint("maps:", l.mapID)), used)
	}
	touched, changes := map[thing]touch{}, []thing{}
	for _, c := range t.touched {
		touched[c.it] |= c.how
	}
	for _, it := range slices.Sorted(maps.Keys(touched)) {
		if touched[it]&changed != 0 {
			changes = append(changes, it)
		}
		if touched[it]&used != 0 {
			t.exec(`INSERT INTO claims VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET entry = ?4`, l.ID, it, l.PartyID, entry)
		}
	}
	list, _ := json.Marshal(changes) // strings cannot fail
	return string(list)
}

// BuiltOn says why a change cannot be undone: another party has relied on it.
type BuiltOn struct {
	Party rules.Name // empty if it has ended
	Clash bool       // instead, a name or a channel that would come back is in use
}

func (l *Ledger) builtOn(entry int64) *BuiltOn {
	party, found := first(l.tx, itself[rules.Name], `
		SELECT coalesce(p.name, '') FROM undo u JOIN claims k ON k.campaign_id = u.campaign_id LEFT JOIN parties p ON p.id = k.party
		WHERE entry_id = ? AND k.party <> u.party AND k.entry > entry_id AND (things IS NULL OR thing IN (SELECT value FROM json_each(things)))
		ORDER BY k.entry DESC LIMIT 1`, entry)
	if !found {
		return nil
	}
	return &BuiltOn{Party: party}
}
