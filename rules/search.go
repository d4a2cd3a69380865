package rules

import "slices"

// A Quarry is what a search is for: Forage, Water, or game of one size.
type Quarry string

// Forage is the quarry of foraging: plants, fungi and bugs.
const Forage Quarry = "forage"

// GameSizes lists the quarries of hunting, smallest first.
func GameSizes() []Quarry { return []Quarry{"small", "medium", "large", "huge"} }

// Quarries lists all that can be searched for: Forage, Water, then game.
func Quarries() []Quarry { return append([]Quarry{Forage, Water}, GameSizes()...) }

// A SearchID identifies a stored search.
type SearchID int64

// A Search is one die that grows with time. A character has one for each
// quarry. With only its Quarry set, it has not begun.
type Search struct {
	ID      SearchID
	Quarry  Quarry
	Face    Secret // held while the search is open
	ByHand  bool
	Edge    Edge
	Periods int  // spent without a find
	Animal  Name // found, and waiting to be caught
}

// An Edge is a hunt's modifiers, fixed when its die is rolled.
type Edge struct {
	Home int // +1 in a home terrain
	Land int // −2 for each step that the period would pass a workday
	Wary int // −1 or −2 as animals learn to avoid a camp
}

// Open reports whether the search has begun and found nothing yet.
func (s *Search) Open() bool { return s.Face.held }

// Searched is what the table sees of time spent searching.
type Searched struct {
	Found   bool
	Spent   Minutes // by this effort alone
	Period  Minutes
	Periods int // in the whole search so far
	Edge    Edge
}

// Period is how long one try for the quarry takes here.
func (s *Scene) Period(quarry Quarry) Minutes {
	periods := [...]Minutes{Turn, Hour, 4 * Hour, s.House.Workday}
	return periods[min(s.step(quarry), longestStep)]
}

const longestStep = 3

// step is the quarry's place on the scale of periods. Biomes and sizes of game
// use the same scale, and hard land pushes game along it, even past its end.
func (s *Scene) step(quarry Quarry) int {
	land := slices.Index(Biomes(), s.Region.Biome)
	switch quarry {
	case Forage:
		return land
	case Water:
		return slices.Index(Wetnesses(), s.Region.Wetness())
	}
	return slices.Index(GameSizes(), quarry) + max(0, land-1)
}

// search spends whole periods until the find, the span's end or nightfall. On
// a find it closes the search and returns the die.
func (s *Scene) search(c *Character, search *Search, span Span) (Searched, int, error) {
	period := s.Period(search.Quarry)
	daylight, willing := int(s.House.Daylight(c)/period), span.fits(period, s.House.Workday)
	if span.marching {
		for willing < daylight && s.delayOf(s.spend(c.Today, search, willing+1)) == s.delayOf(c.Today) {
			willing++
		}
	}
	switch {
	case daylight == 0:
		return Searched{}, 0, &Obstacle{Cause: NoDaylight, Need: period}
	case willing == 0 && span.marching:
		return Searched{}, 0, s.notFree(c, search, period)
	case willing == 0:
		return Searched{}, 0, &Obstacle{Cause: SpanTooShort, Need: period}
	}

	before := *search
	if !search.Open() {
		die := s.Dice.roll(c.Name, SearchDie)
		*search = Search{Quarry: search.Quarry, Face: Conceal(die.Face), ByHand: die.ByHand, Edge: s.edge(c, search.Quarry)}
	}
	roll := Roll{By: c.Name, Die: SearchDie, Face: search.Face.value, ByHand: search.ByHand, Modifiers: search.Edge.Modifiers()}
	needed := search.Needed(roll.Face)
	periods := min(daylight, willing, needed)
	search.Periods += periods
	roll.add(search.Periods-1, "time spent")

	result := Searched{Found: periods == needed, Spent: Minutes(periods) * period, Period: period, Periods: search.Periods, Edge: search.Edge}
	c.Today = s.spend(c.Today, &before, periods)
	if !result.Found {
		s.hide(roll)
		return result, 0, nil
	}
	s.show(roll)
	*search = Search{Quarry: search.Quarry}
	return result, roll.Face, nil
}

// spend is a day's totals after so many more periods of a search.
func (s *Scene) spend(day Workday, search *Search, periods int) Workday {
	period := s.Period(search.Quarry)
	switch spent := Minutes(periods) * period; {
	case period == s.House.Workday:
		day.WholeDay += spent
	case period == Turn && (search.Quarry == Forage || search.Quarry == Water):
		if day.Lush += spent; !search.Open() {
			day.LushAttempts++
		}
	default:
		day.Ordinary += spent
	}
	return day
}

// Needed is how many more periods the search takes if its die shows face.
func (s *Search) Needed(face int) int {
	return max(1, success+1-(face+s.Edge.Home+s.Edge.Land+s.Edge.Wary)-s.Periods)
}

// Modifiers gives the edge with its reasons.
func (e Edge) Modifiers() []Modifier {
	var roll Roll
	roll.add(e.Home, "home terrain")
	roll.add(e.Land, "hard land")
	roll.add(e.Wary, "wary of the camp")
	return roll.Modifiers
}
