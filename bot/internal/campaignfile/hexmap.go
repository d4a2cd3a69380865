package campaignfile

import (
	"forager/bot/internal/slice"
	"forager/rules"
	"forager/storage"
)

// These types are part of the format too. A hex is named by its number, as "0412".

type hexMap struct {
	Layout   rules.Layout `json:"layout"`
	Hexes    []hex        `json:"hexes"`
	Glimpsed []number     `json:"glimpsed"`
	Known    []number     `json:"known"`
}

type hex struct {
	Hex     number        `json:"hex"`
	Terrain rules.Terrain `json:"terrain"`
	Label   rules.Name    `json:"label,omitzero"`
	Region  rules.Name    `json:"region,omitzero"`
	Risk    rules.Risk    `json:"risk,omitzero"`
	Danger  *int          `json:"danger,omitzero"`
	Roads   rules.Sides   `json:"roads,omitzero"`
	Rivers  rules.Sides   `json:"rivers,omitzero"`
}

type journey struct {
	Hex      number   `json:"hex"`
	OnMap    bool     `json:"on_map"`
	Course   []number `json:"course"`
	Progress int      `json:"progress_halves"`
	Trail    []number `json:"trail"`
}

type number string

func numberOf(at rules.Coord) number { return number(at.String()) }

func (n number) coord() rules.Coord {
	at, _ := rules.ParseCoord(string(n)) // it was checked
	return at
}

func exportMap(l *storage.Ledger) hexMap {
	if l.MapLayout == "" {
		return hexMap{}
	}
	return hexMap{
		Layout: l.MapLayout, Glimpsed: slice.Map(l.Sighted(rules.Glimpsed), numberOf), Known: slice.Map(l.Sighted(rules.Known), numberOf),
		Hexes: slice.Map(l.Tiles(), func(t rules.Tile) hex {
			return hex{numberOf(t.At), t.Terrain, t.Label, t.Region, t.Risk, reveal(t.Danger), t.Roads, t.Rivers}
		}),
	}
}

func exportJourney(j *rules.Journey) *journey {
	if j == nil {
		return nil
	}
	return &journey{numberOf(j.At), j.OnMap, slice.Map(j.Course, numberOf), j.Progress, slice.Map(j.Trail, numberOf)}
}

func (m hexMap) restore(l *storage.Ledger) {
	if m.Layout == "" {
		return
	}
	l.SaveMap(m.Layout, slice.Map(m.Hexes, func(h hex) rules.Tile {
		return rules.Tile{At: h.Hex.coord(), Terrain: h.Terrain, Label: h.Label, Region: h.Region, Risk: h.Risk, Danger: conceal(h.Danger), Roads: h.Roads, Rivers: h.Rivers}
	}))
	for _, n := range m.Glimpsed {
		l.See(n.coord(), rules.Glimpsed)
	}
	for _, n := range m.Known {
		l.See(n.coord(), rules.Known)
	}
}

func (j *journey) restored() *rules.Journey {
	if j == nil {
		return nil
	}
	return &rules.Journey{At: j.Hex.coord(), OnMap: j.OnMap, Course: slice.Map(j.Course, number.coord), Progress: j.Progress, Trail: slice.Map(j.Trail, number.coord)}
}
