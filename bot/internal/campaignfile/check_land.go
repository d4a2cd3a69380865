package campaignfile

import (
	"forager/bot/internal/text"
	"forager/rules"
)

func (k checker) regions(p place, regions []region) {
	names := roster{}
	for p, r := range each(p, "regions", regions) {
		name(p, "name", &r.Name)
		unique(p, "name", r.Name, names)
		oneOf(p, "biome", &r.Biome, rules.Biomes())
		oneOf(p, "risk", &r.Risk, rules.Risks())
		if r.Terrain != "" {
			k.terrain(p, "terrain", &r.Terrain)
		}
		if r.Density != "" {
			oneOf(p, "density", &r.Density, rules.Densities())
		}
		if r.DC != 0 {
			within(p, "dc", r.DC, rules.DCRange())
		}
		if r.Water != "" {
			oneOf(p, "water", &r.Water, rules.Wetnesses())
		}
		withinIfGiven(p, "danger", r.Danger, rules.DangerRange())
		if !r.Visited && len(r.Camps) > 0 {
			p.refuse("visited", "is false, but a region with a camp has been visited.")
		}
		k.camps(p, r.Camps)
	}
}

func (k checker) camps(p place, camps []camp) {
	names := roster{}
	for p, c := range each(p, "camps", camps) {
		name(p, "name", &c.Name)
		unique(p, "name", c.Name, names)
		k.campHex(p, &c.Hex)
		areas := roster{}
		for p, a := range each(p, "areas", c.Areas) {
			k.area(p, a)
			unique(p, "area", a.Area, areas)
		}
		if own := rules.AreaID(0).String(); !areas[keyOf(own)] {
			p.refuse("areas", "lacks the area %s, which every camp has.", text.Quote(own))
		}
	}
}

func (k checker) area(p place, a *area) {
	id, known := rules.ParseArea(a.Area)
	if !known {
		p.refuse("area", "is %s, but must be camp, A1 to A6, B1 to B12 or C1 to C18.", text.Quote(a.Area))
	}
	a.Area = id.String()
	if full := (&rules.Area{Nodes: make([]rules.Food, len(a.Nodes))}).Full(); a.Stock < 0 || a.Stock > full {
		p.refuse("stock_365ths", "is %d, but must be from 0 to the full stock of the area's nodes, %d.", a.Stock, full)
	}
	k.day(p, "as_of_day", a.AsOfDay)
	for p, n := range each(p, "nodes", a.Nodes) {
		name(p, "food", &n.Food)
		oneOf(p, "kind", &n.Kind, rules.Kinds())
		optionalName(p, "place", &n.Place)
	}
}
