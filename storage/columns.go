package storage

import (
	"database/sql/driver"
	"encoding/json"
	"strings"
	"time"

	"forager/rules"
)

// A customColumn is a field that is not stored as the number, truth or text that it is.
type customColumn interface {
	stored() driver.Value
	load(driver.Value) error
}

var _ = []customColumn{secretColumn{}, optionalColumn{}, terrainsColumn{}, livedColumn{}, coordsColumn{}, dateColumn{}}

// A secretColumn is an integer, or NULL for a secret that holds nothing.
type secretColumn struct{ secret *rules.Secret }

func (c secretColumn) stored() driver.Value {
	if n, held := c.secret.Reveal(); held {
		return int64(n)
	}
	return nil
}

func (c secretColumn) load(stored driver.Value) error {
	*c.secret = rules.Secret{}
	if n, held := stored.(int64); held {
		*c.secret = rules.Conceal(int(n))
	}
	return nil
}

// An optionalColumn is an integer, or NULL for nil.
type optionalColumn struct{ number **int }

func (c optionalColumn) stored() driver.Value {
	if *c.number == nil {
		return nil
	}
	return int64(**c.number)
}

func (c optionalColumn) load(stored driver.Value) error {
	*c.number = nil
	if n, given := stored.(int64); given {
		*c.number = new(int(n))
	}
	return nil
}

// A terrainsColumn is comma-separated, as people type it.
type terrainsColumn struct{ terrains *[]rules.Terrain }

func (c terrainsColumn) stored() driver.Value {
	names := make([]string, len(*c.terrains))
	for i, terrain := range *c.terrains {
		names[i] = string(terrain)
	}
	return strings.Join(names, ",")
}

func (c terrainsColumn) load(stored driver.Value) error {
	*c.terrains = nil
	list, _ := stored.(string) // the tables are STRICT
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		*c.terrains = append(*c.terrains, rules.Terrain(name))
	}
	return nil
}

// A livedColumn is JSON, or empty for no days.
type livedColumn struct{ lived *[]rules.LivedDays }

func (c livedColumn) stored() driver.Value {
	if len(*c.lived) == 0 {
		return ""
	}
	type run struct {
		First, Last rules.Day
		Workday     briefWorkday
	}
	runs := make([]run, len(*c.lived))
	for i, days := range *c.lived {
		runs[i] = run{days.First, days.Last, briefWorkday(days.Workday)}
	}
	text, _ := json.Marshal(runs) // plain values cannot fail
	return string(text)
}

// A briefWorkday leaves out its zeros, since every day's step holds the whole column.
type briefWorkday struct {
	Ordinary, Lush, WholeDay rules.Minutes   `json:",omitzero"`
	LushAttempts             int             `json:",omitzero"`
	Harvested, Fed           bool            `json:",omitzero"`
	PartFed                  int             `json:",omitzero"`
	Foraged                  rules.Procedure `json:",omitzero"`
	Supped, Done             bool            `json:",omitzero"`
}

func (c livedColumn) load(stored driver.Value) error {
	*c.lived = nil
	if text, _ := stored.(string); text != "" {
		return json.Unmarshal([]byte(text), c.lived)
	}
	return nil
}

// A dateColumn is YYYY-MM-DD, in UTC.
type dateColumn struct{ date *time.Time }

func (c dateColumn) stored() driver.Value { return c.date.Format(time.DateOnly) }

func (c dateColumn) load(stored driver.Value) (err error) {
	text, _ := stored.(string)
	*c.date, err = time.Parse(time.DateOnly, text)
	return err
}

// A column is a column's name, and the field that holds its value.
type column struct {
	name  string
	field any
}

// columns makes, of one list, the names for SQL and the fields to go with them.
func columns[T any](of func(*T) []column) (string, fields[T]) {
	var names []string
	for _, c := range of(new(T)) {
		names = append(names, c.name)
	}
	return strings.Join(names, ", "), func(value *T) []any {
		fields := make([]any, len(names), len(names)+1) // with room for a key
		for i, c := range of(value) {
			fields[i] = c.field
		}
		return fields
	}
}

// marks is a placeholder for each of the columns.
func marks(columns string) string { return strings.Repeat("?, ", strings.Count(columns, ",")) + "?" }

// insertInto is the statement that writes the columns of a new row.
func insertInto(table, columns string) string {
	return "INSERT INTO " + table + " (" + columns + ") VALUES (" + marks(columns) + ")"
}

// updateOf is the statement that writes the columns of the row whose key is
// given last.
func updateOf(table, columns, key string) string {
	return "UPDATE " + table + " SET (" + columns + ") = (" + marks(columns) + ") WHERE " + key + " = ?"
}
