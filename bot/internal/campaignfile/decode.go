package campaignfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"forager/bot/internal/limit"
	"forager/bot/internal/mapfile"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// longest is how many entries each list may have.
var longest = map[string]int{
	"gms":               limit.GMs,
	"terrains":          limit.Foods + limit.Regions + limit.Characters*maxHomes,
	"regions":           limit.Regions,
	"areas":             rules.AreaCount,
	"nodes":             rules.MaxNodes,
	"characters":        limit.Characters,
	"homes":             maxHomes,
	"searches":          len(rules.Quarries()),
	"active_characters": maxChoices,
	"larder":            rules.MaxBatches,
	"food_tables":       limit.Foods,
	"other_parties":     limit.Parties - 1,
	"hexes":             mapfile.MaxHexes,
	"glimpsed":          maxSights,
	"known":             maxSights,
	"course":            rules.MaxCourse,
	"trail":             rules.MaxTrail,
	"lived":             rules.MaxLived,
	"water":             rules.MaxBatches,
}

// inAll is how many entries the lists of one name may have between them.
var inAll = map[string]int{"camps": limit.Camps, "foods": limit.Foods, "knowledge": maxKnowledge}

const (
	maxHomes   = limit.HomesLength / 2 // a letter and a comma each
	maxText    = 4096                  // bytes: past any note, and quick to tidy
	maxSights  = 10 * mapfile.MaxHexes // they outlast a change of map
	maxChoices = 10_000                // one for each person who has played

	// maxKnowledge is more than play allows, since a file of version 1 may hold it.
	maxKnowledge = 250_000
)

// A decoder fills the format's types from valid JSON. Unlike json.Unmarshal it
// refuses missing, repeated and null fields, knows where it is, and stops at a
// list's limit instead of building the list first.
type decoder struct {
	tokens  *json.Decoder
	fields  layout
	entries map[string]int // so far, in the lists of each name
}

type field struct {
	name     string
	optional bool
}

func decode(data []byte, into *campaign) (err error) {
	d := decoder{tokens: json.NewDecoder(bytes.NewReader(data)), fields: layout{}, entries: map[string]int{}}
	d.tokens.UseNumber()
	d.value(place{err: &err}, field{}, reflect.ValueOf(into).Elem())
	return err
}

func (d *decoder) next() json.Token {
	token, _ := d.tokens.Token() // the JSON is valid
	return token
}

func (d *decoder) value(p place, f field, into reflect.Value) {
	token := d.next()
	if token == nil && f.optional {
		return
	}
	if into.Kind() == reflect.Pointer {
		into.Set(reflect.New(into.Type().Elem()))
		into = into.Elem()
	}
	expect := func(ok bool, wanted string) bool {
		if !ok {
			p.refuse("", "is %s, but must be %s.", describe(token), wanted)
		}
		return ok
	}
	switch into.Kind() {
	case reflect.Struct:
		if expect(token == json.Delim('{'), "an object in { }") {
			d.object(p, into)
		}
	case reflect.Slice:
		if expect(token == json.Delim('['), "a list in [ ]") {
			d.list(p, f.name, into)
		}
	case reflect.String:
		if words, ok := token.(string); expect(ok, "text in quotes") && expect(len(words) <= maxText, "far shorter") {
			into.SetString(words)
		}
	case reflect.Bool:
		if truth, ok := token.(bool); expect(ok, "true or false") {
			into.SetBool(truth)
		}
	default:
		number, _ := token.(json.Number)
		if n, err := strconv.ParseInt(string(number), 10, 32); expect(err == nil, "a whole number in plain digits, of a billion at most") {
			into.SetInt(n)
		}
	}
}

func (d *decoder) object(p place, into reflect.Value) {
	fields := d.fields.of(into.Type())
	given := make([]bool, len(fields))
	for p.ok() && d.tokens.More() {
		name, _ := d.next().(string)
		switch i := slices.IndexFunc(fields, func(f field) bool { return f.name == name }); {
		case i < 0:
			p.refuse("", "has the unknown field %s. Use %s.", text.Quote(name), text.List(slice.Map(fields, func(f field) string { return f.name }), "or"))
		case given[i]:
			p.refuse(name, "is given twice. Keep one.")
		default:
			given[i] = true
			d.value(p.in(name), fields[i], into.Field(i))
		}
	}
	for i, f := range fields {
		if !given[i] && !f.optional {
			p.refuse(f.name, "is missing. Add it, or make a new export.")
		}
	}
	d.next()
}

func (d *decoder) list(p place, name string, into reflect.Value) {
	into.Set(reflect.MakeSlice(into.Type(), 0, 0))
	for i := 0; p.ok() && d.tokens.More(); i++ {
		if most := longest[name]; i == most && most > 0 {
			p.refuse("", "has more than %d entries, which is the limit.", most)
			return
		}
		if d.entries[name]++; d.entries[name] > inAll[name] && inAll[name] > 0 {
			p.refuse("", "brings the file to more than %d entries of %s, which is the limit.", inAll[name], name)
			return
		}
		into.Grow(1)
		into.SetLen(i + 1)
		d.value(p.at(i), field{}, into.Index(i))
	}
	d.next()
}

// A layout remembers the fields of each of the format's types.
type layout map[reflect.Type][]field

func (l layout) of(t reflect.Type) []field {
	if l[t] == nil {
		for f := range t.Fields() {
			name, optional := strings.CutSuffix(f.Tag.Get("json"), ",omitzero")
			l[t] = append(l[t], field{name, optional})
		}
	}
	return l[t]
}

func describe(token json.Token) string {
	switch token := token.(type) {
	case nil:
		return "null"
	case json.Delim:
		return map[json.Delim]string{'{': "an object", '[': "a list"}[token]
	case string:
		return "the text " + text.Quote(token)
	default:
		return text.Clip(fmt.Sprint(token), rules.MaxName)
	}
}
