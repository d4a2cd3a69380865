package rules

import "slices"

// How characters pass from one party to another, each with its own calendar.

// LivedDays are days that a character has lived with some party, all alike.
type LivedDays struct {
	First, Last Day
	Workday     Workday
}

// MaxLived is how many LivedDays a character remembers. Past that, the oldest run
// together as days that have nothing left.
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
	if c.Lived = append(c.Lived, LivedDays{day, day, c.Today}); len(c.Lived) > MaxLived {
		a, b := c.Lived[0], c.Lived[1]
		c.Lived[1] = LivedDays{min(a.First, b.First), max(a.Last, b.Last), Workday{Ordinary: MaxWorkday, Harvested: true, Fed: true, Supped: true}}
		c.Lived = c.Lived[1:]
	}
}

// LivedUntil is the last day that the character has seen out with any party, or 0.
func (c *Character) LivedUntil() (last Day) {
	for _, days := range c.Lived {
		if days.Workday.Supped {
			last = max(last, days.Last)
		}
	}
	return last
}

// relivesToday reports whether all that the character has done today was done with
// another party, which has lost the travel for it.
func (c *Character) relivesToday() bool {
	return c.Today.Supped && slices.ContainsFunc(c.Lived, func(days LivedDays) bool {
		days.Workday.Done = c.Today.Done
		return days.Workday == c.Today
	})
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
// later of their two days. Food that is too old by then spoils.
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
	party.Larder = party.Larder.merged(joining.Larder)
	party.Larder.spoil(day, s.House.Spoilage)
	if s.Skins != nil {
		s.Skins.takeIn(from.Skins.Batches)
	}
	s.Day, s.House.Followers = day, s.House.Followers+from.House.Followers
	party.Characters = append(party.Characters, joining.Characters...)
	party.FollowersHungryDays = max(party.FollowersHungryDays, joining.FollowersHungryDays)
	party.FollowersThirstyDays = max(party.FollowersThirstyDays, joining.FollowersThirstyDays)
	return nil
}

// merged is both larders, oldest first. Ids keep that order, so from the first of the
// other's batches on, all are new.
func (l Larder) merged(other Larder) Larder {
	both := slices.Concat(l, other)
	for i := range other {
		both[len(l)+i].ID = 0
	}
	slices.SortStableFunc(both, func(a, b Batch) int { return int(a.Day - b.Day) })
	for i := 1; i < len(both); i++ {
		if both[i].ID < both[i-1].ID || both[i-1].ID == 0 {
			both[i].ID = 0
		}
	}
	return both
}

// takeIn adds water that comes in its own skins, keeping the safe as one batch.
func (k *Skins) takeIn(water Larder) {
	for _, b := range water {
		if safe := k.Batches.Oldest(isSafe); safe != nil && b.Label == Safe {
			safe.Rations += b.Rations
		} else {
			k.Batches = append(k.Batches, b)
		}
	}
}
