package rules

// How characters pass from one party to another, each with its own calendar.

// LivedDays are days that a character has lived with some party, all alike.
type LivedDays struct {
	First, Last Day
	Workday     Workday
}

// MaxLived is how many of their latest LivedDays a character remembers.
const MaxLived = 20

// turnDay takes the character from one day to another, forwards or back. On a
// day that they have lived already, they have only what they left of it.
func (c *Character) turnDay(from, to Day) {
	if from == to {
		return
	}
	c.Today.Done = false
	if c.Today != (Workday{}) {
		c.remember(from)
	}
	c.Today = Workday{}
	for _, days := range c.Lived { // the latest is last
		if days.First <= to && to <= days.Last {
			c.Today = days.Workday
		}
	}
}

func (c *Character) remember(day Day) {
	if last := len(c.Lived) - 1; last >= 0 && c.Lived[last].Last == day-1 && c.Lived[last].Workday == c.Today {
		c.Lived[last].Last = day
		return
	}
	c.Lived = append(c.Lived[max(0, len(c.Lived)+1-MaxLived):], LivedDays{day, day, c.Today})
}

// Cross moves the character from a party that is on one day to a party that is on
// another, with no second workday or meal on either.
func (c *Character) Cross(from, to Day) {
	c.turnDay(from, to)
	c.Away, c.Today.Done = false, false
}

// ShareOut takes from the party's stores the leavers' share of all that is safe,
// by mouths and rounded down.
func (s *Scene) ShareOut(party *Party, leavers []*Character) (food, water Larder) {
	theirs, all := HouseRules{}.Mouths(leavers), s.House.Mouths(party.Characters)
	share := func(store Larder) Larder { return store.split(store.count(isSafe) * theirs / max(1, all)) }
	if s.Skins != nil {
		water = share(s.Skins.Batches)
	}
	return share(party.Larder), water
}

// Absorb takes in another party, whose scene it is given, and moves on to the
// later of their two days.
func (s *Scene) Absorb(party *Party, from *Scene, joining *Party) error {
	switch {
	case len(party.Larder)+len(joining.Larder) > MaxBatches, s.Skins != nil && len(s.Skins.Batches)+len(from.Skins.Batches) > MaxBatches:
		return &Obstacle{Cause: LarderFull}
	case s.House.Followers+from.House.Followers > MaxFollowers:
		return &Obstacle{Cause: TooManyFollowers}
	}
	day := max(s.Day, from.Day)
	for _, c := range party.Characters {
		c.turnDay(s.Day, day)
	}
	for _, c := range joining.Characters {
		c.turnDay(from.Day, day)
	}
	for _, b := range joining.Larder {
		b.ID = 0
		party.Larder = append(party.Larder, b)
	}
	if s.Skins != nil {
		s.Skins.Batches = append(s.Skins.Batches, from.Skins.Batches...)
	}
	s.Day, s.House.Followers = day, s.House.Followers+from.House.Followers
	party.Characters = append(party.Characters, joining.Characters...)
	party.FollowersHungryDays = max(party.FollowersHungryDays, joining.FollowersHungryDays)
	party.FollowersThirstyDays = max(party.FollowersThirstyDays, joining.FollowersThirstyDays)
	return nil
}
