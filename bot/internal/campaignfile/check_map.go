package campaignfile

import (
	"forager/bot/internal/text"
	"forager/rules"
)

func (n *number) check(p place, field string) {
	at, valid := rules.ParseCoord(string(*n))
	if !valid {
		p.refuse(field, "is %s, but must be a hex's number, such as \"0412\".", text.Quote(*n))
	}
	*n = numberOf(at)
}

func checkNumbers(p place, field string, numbers []number) {
	for p, n := range each(p, field, numbers) {
		n.check(p, "")
	}
}

func (k checker) hexMap(p place, m *hexMap) {
	if m.Hexes == nil { // it was left out
		return
	} else if len(m.Hexes) == 0 {
		p.refuse("hexes", "is empty. Give the map a hex, or remove it.")
	}
	oneOf(p, "layout", &m.Layout, rules.Layouts())
	met := roster{}
	for p, h := range each(p, "hexes", m.Hexes) {
		h.Hex.check(p, "hex")
		uniqueBy(p, "hex", h.Hex, rules.Key(h.Hex), met)
		if h.Terrain != rules.OpenWater && !h.Terrain.BuiltIn() {
			k.terrain(p, "terrain", &h.Terrain)
		}
		optionalName(p, "label", &h.Label)
		optionalName(p, "region", &h.Region)
		if h.Risk != "" {
			oneOf(p, "risk", &h.Risk, rules.Risks())
		}
		withinIfGiven(p, "danger", h.Danger, rules.DangerRange())
		between(p, "roads", h.Roads, 0, rules.AllSides)
		between(p, "rivers", h.Rivers, 0, rules.AllSides)
	}
	checkNumbers(p, "glimpsed", m.Glimpsed)
	checkNumbers(p, "known", m.Known)
}

func (k checker) campHex(p place, at *number) {
	if *at == "" {
		return
	} else if !k.mapped {
		p.refuse("hex", "is given, but the file has no map.")
	}
	at.check(p, "hex")
	uniqueBy(p, "hex", *at, rules.Key(*at), k.campHexes)
}

func (k checker) journey(p place, party *party) {
	j := party.Journey
	switch {
	case j == nil:
		return
	case !k.mapped || party.Region == "":
		p.refuse("", "needs a map in the file, and a region for the party.")
	case len(j.Course) > 0 && (!j.OnMap || party.Camp != ""):
		p.refuse("course", "must be empty while the party is camped, or off the map.")
	}
	j.Hex.check(p, "hex")
	checkNumbers(p, "course", j.Course)
	checkNumbers(p, "trail", j.Trail)
	between(p, "progress_halves", j.Progress, 0, rules.MaxProgress)
}
