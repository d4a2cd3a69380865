package campaignfile

import (
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/text"
	"forager/rules"
)

// maxAnimal leaves room for what its batch is called once it is caught.
const maxAnimal = rules.MaxName - len(" meat")

func (k checker) characters(p place, characters []character) {
	names := roster{}
	for p, c := range each(p, "characters", characters) {
		if name(p, "name", &c.Name); c.Name.Key() == limit.Everyone {
			p.refuse("name", "is %s, which stands for the whole party. Choose another name.", text.Quote(c.Name))
		}
		unique(p, "name", c.Name, names)
		k.character(p, c)
	}
}

func (k checker) character(p place, c *character) {
	user(p, "owner", &c.Owner)
	optionalName(p, "party", &c.Party)
	party := k.partyOf[c.Party.Key()]
	if party == nil {
		p.refuse("party", "is %s, but must name one of the file's parties.", text.Quote(c.Party))
	}
	within(p, "int", c.Int, rules.ScoreRange())
	within(p, "wis", c.Wis, rules.ScoreRange())
	within(p, "con", c.Con, rules.ScoreRange())
	oneOf(p, "rank", &c.Rank, rules.Ranks())
	k.homes(p, c.Homes)
	within(p, "danger", c.Danger, rules.DangerRange())
	k.hunger(p, "hungry_days", c.HungryDays)
	k.hunger(p, "thirsty_days", c.ThirstyDays)
	k.hunger(p, "half_ration_days", c.HalfDays)
	withinIfGiven(p, "survival", c.Survival, rules.SurvivalRange())
	withinIfGiven(p, "eats", c.Eats, rules.AppetiteRange())
	c.Today.check(p.in("today"))
	for p, days := range each(p, "lived", c.Lived) {
		k.day(p, "last_day", days.Last)
		between(p, "first_day", days.First, 1, days.Last)
		days.Each.check(p.in("each_day"))
	}
	foods, quarries := roster{}, roster{}
	for p, known := range each(p, "knowledge", c.Knowledge) {
		k.knowledge(p, known)
		unique(p, "food", known.Food, foods)
	}
	for p, s := range each(p, "searches", c.Searches) {
		s.check(p, party)
		unique(p, "quarry", s.Quarry, quarries)
	}
}

// homes measures the list as briefly as it could have been typed, since what
// is stored is each terrain's own spelling.
func (k checker) homes(p place, homes []rules.Terrain) {
	met, typed := roster{}, len(homes)-1
	for p, home := range each(p, "homes", homes) {
		k.terrain(p, "", home)
		unique(p, "", *home, met)
		typed += min(length(*home), length(keyOf(*home)))
	}
	if typed > limit.HomesLength {
		p.refuse("homes", "takes %d characters to type, and the limit is %d.", typed, limit.HomesLength)
	}
}

// check allows the longest workday, since the campaign's may have shrunk today.
func (t *today) check(p place) {
	within(p, "part_fed", t.PartFed, rules.AppetiteRange())
	if t.Foraged != "" {
		oneOf(p, "foraged", &t.Foraged, rules.Procedures())
	}
	between(p, "ordinary_minutes", t.Ordinary, 0, rules.MaxWorkday)
	between(p, "lush_minutes", t.Lush, 0, rules.MaxWorkday)
	between(p, "whole_day_minutes", t.WholeDay, 0, rules.MaxWorkday)
	if spent := rules.Workday(*t).Spent(); spent > rules.MaxWorkday {
		p.refuse("", "adds up to %d minutes, and the longest workday has %d.", spent, rules.MaxWorkday)
	}
	if most := int(t.Lush / rules.Turn); t.LushAttempts < 0 || t.LushAttempts > most {
		p.refuse("lush_attempts", "is %d, but must be from 0 to the number of turns in lush_minutes, %d.", t.LushAttempts, most)
	}
}

// knowledge takes any teacher and region, which may be renamed or gone by now.
func (k checker) knowledge(p place, known *knowledge) {
	name(p, "food", &known.Food)
	l := known.KnownSafe
	if l == nil {
		if !known.Tasted {
			p.refuse("", "is neither tasted nor known_safe. Make it one of them, or remove it.")
		}
		return
	}
	p = p.in("known_safe")
	oneOf(p, "how", &l.How, rules.Learnings())
	optionalName(p, "teacher", &l.Teacher)
	if l.How == rules.Taught && l.Teacher == "" {
		p.refuse("teacher", "is missing, but what was taught has a teacher.")
	}
	optionalName(p, "region", &l.Region)
	k.day(p, "day", l.Day)
}

func (s *search) check(p place, party *party) {
	oneOf(p, "quarry", &s.Quarry, rules.Quarries())
	switch {
	case party.Region == "":
		p.refuse("", "is a search, but the party is in no region. Remove it, or give party.region.")
	case (s.Open == nil) == (s.Animal == ""):
		p.refuse("", "must have either open or animal, and not both.")
	case s.Open != nil:
		s.Open.check(p.in("open"), s.Quarry)
	case !slices.Contains(rules.GameSizes(), s.Quarry):
		p.refuse("animal", "is %s, but only a hunt finds an animal.", text.Quote(s.Animal))
	default:
		name(p, "animal", &s.Animal)
		line(p, "animal", &s.Animal, maxAnimal)
	}
}

func (o *openSearch) check(p place, quarry rules.Quarry) {
	within(p, "die", o.Die, rules.FaceRange())
	home, land, wary := rules.EdgeValues()
	among(p, "home_modifier", o.HomeModifier, home)
	among(p, "land_modifier", o.LandModifier, land)
	among(p, "wary_modifier", o.WaryModifier, wary)
	fresh := rules.Search{Edge: rules.Edge{Home: o.HomeModifier, Land: o.LandModifier, Wary: o.WaryModifier}}
	switch needed := fresh.Needed(o.Die); {
	case !slices.Contains(rules.GameSizes(), quarry) && fresh.Edge != (rules.Edge{}):
		p.refuse("", "has a modifier, but in foraging all three must be 0.")
	case o.Periods >= needed:
		p.refuse("periods", "is %d, but a die of %d would already have found in period %d.", o.Periods, o.Die, needed)
	default:
		between(p, "periods", o.Periods, 1, needed-1)
	}
}
