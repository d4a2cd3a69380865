package campaignfile

import (
	"cmp"
	"slices"
	"strings"

	"forager/bot/internal/limit"
	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
)

// A checker holds what the parts of a campaign are checked against. House
// rules, biomes and food tables are not among it: a GM may change them at any
// moment, so they say nothing of what play has left behind.
type checker struct {
	today     rules.Day // of the party that is furthest on
	partyOf   map[rules.Key]*party
	terrains  roster // the campaign's own
	mapped    bool
	campHexes roster
}

// check refuses what no commands could have made, and tidies all text.
func check(c *campaign) (err error) {
	p, k := place{err: &err}, checker{partyOf: map[rules.Key]*party{}, terrains: roster{}, mapped: c.Map.Hexes != nil, campHexes: roster{}}
	between(p, "version", c.Version, 1, version)
	for p, b := range eachBand(p, c) {
		between(p, "day", b.Day, 1, limit.Day)
		k.today = max(k.today, b.Day)
	}
	c.HouseRules.check(p.in("house_rules"))
	gms := roster{}
	for p, gm := range each(p, "gms", c.GMs) {
		user(p, "", gm)
		uniqueBy(p, "", *gm, rules.Key(*gm), gms)
	}
	line(p, "gm_role", &c.GMRole, rules.MaxName)
	k.ownTerrains(p, c.Terrains)
	k.hexMap(p.in("map"), &c.Map)
	k.regions(p, c.Regions)
	k.parties(p, c)
	k.characters(p, c.Characters)
	k.stores(p, c)
	k.tables(p, c.FoodTables)
	return err
}

func (h *houseRules) check(p place) {
	oneOf(p, "abilities", &h.Abilities, rules.AllAbilities())
	h.Procedure = cmp.Or(h.Procedure, rules.SimpleProcedure)
	oneOf(p, "procedure", &h.Procedure, rules.Procedures())
	within(p, "water_days", h.WaterDays, rules.WaterRange())
	h.Meals = cmp.Or(h.Meals, rules.AskMeals)
	oneOf(p, "meals", &h.Meals, rules.StandingMeals())
	within(p, "workday_hours", h.WorkdayHours, rules.WorkdayRange())
	within(p, "followers", h.Followers, rules.FollowersRange())
	within(p, "spoilage_days", h.SpoilageDays, rules.SpoilageRange())
	h.Pace = cmp.Or(h.Pace, rules.UsualPace)
	within(p, "pace", h.Pace, rules.PaceRange())
}

func (k checker) day(p place, field string, day rules.Day) {
	if day < 1 || day > k.today {
		p.refuse(field, "is %d, but must be from 1 to the campaign's present day, %d.", day, k.today)
	}
}

func (k checker) hunger(p place, field string, days int) {
	if days < 0 || days >= int(k.today) {
		p.refuse(field, "is %d, but must be from 0 to the number of days that have ended, %d.", days, k.today-1)
	}
}

func (k checker) ownTerrains(p place, terrains []rules.Terrain) {
	for p, terrain := range each(p, "terrains", terrains) {
		if terrainName(p, "", terrain); spelling.BuiltIn(keyOf(*terrain)) != "" {
			p.refuse("", "is %s, which is built in. List only the campaign's own terrains.", text.Quote(*terrain))
		}
		unique(p, "", *terrain, k.terrains)
	}
}

func terrainName(p place, field string, terrain *rules.Terrain) {
	if name(p, field, terrain); strings.Contains(string(*terrain), ",") {
		p.refuse(field, "is %s, but a terrain's name may hold no comma.", text.Quote(*terrain))
	}
}

// terrain respells a built-in terrain, which the rules look up to the letter.
func (k checker) terrain(p place, field string, terrain *rules.Terrain) {
	terrainName(p, field, terrain)
	if key := keyOf(*terrain); spelling.BuiltIn(key) != "" {
		*terrain = spelling.BuiltIn(key)
	} else if !k.terrains[key] {
		p.refuse(field, "is %s, which is not in the file's list of terrains. Add it there, or use %s.", text.Quote(*terrain), text.List(rules.Terrains(), "or"))
	}
}

func (k checker) batch(p place, b *batch) {
	name(p, "food", &b.Food)
	oneOf(p, "kind", &b.Kind, slices.Concat(rules.Kinds(), []rules.Kind{rules.Provisions}))
	within(p, "rations", b.Rations, limit.Rations)
	k.day(p, "day", b.Day)
	checkSafety(p, &b.Label, b.DangerTotal, b.Kind.Foraged() && !b.Bought)
}

func checkSafety(p place, label *rules.Label, total *int, doubtful bool) {
	oneOf(p, "label", label, rules.Labels())
	switch {
	case *label != rules.Safe && !doubtful:
		p.refuse("label", "is %s, but bought food, fish and game are always safe.", text.Quote(*label))
	case total == nil:
		if *label == rules.Suspect {
			p.refuse("danger_total", "is missing, but a suspect batch made someone ill and so has one.")
		}
	case !doubtful:
		p.refuse("danger_total", "is %d, but only gathered plants, fungi and bugs have one.", *total)
	case *label == rules.Safe && rules.HazardOf(*total) != rules.Sound:
		p.refuse("danger_total", "is %d, but a batch labelled safe is sound, with a total of 4 or less.", *total)
	default:
		within(p, "danger_total", *total, rules.DangerTotalRange())
	}
}

func (k checker) tables(p place, tables []table) {
	terrains := roster{}
	for p, t := range each(p, "food_tables", tables) {
		k.terrain(p, "terrain", &t.Terrain)
		unique(p, "terrain", t.Terrain, terrains)
		if len(t.Foods) == 0 {
			p.refuse("foods", "is empty. Give the table a food, or remove it.")
		}
		names := roster{}
		for p, f := range each(p, "foods", t.Foods) {
			name(p, "name", &f.Name)
			unique(p, "name", f.Name, names)
			oneOf(p, "kind", &f.Kind, rules.Kinds())
			optionalName(p, "place", &f.Place)
			within(p, "weight", f.Weight, rules.WeightRange())
			line(p, "note", &f.Note, rules.MaxNote)
		}
	}
}
