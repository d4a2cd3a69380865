package rules

import (
	"cmp"
	"slices"
)

// A Party is everyone who eats, and their food.
type Party struct {
	Characters           []*Character
	Larder               Larder
	FollowersHungryDays  int // in a row on which any went without
	FollowersThirstyDays int

	Journey *Journey // nil if it has never been on a map

	// OneOfSeveral is set if its characters could pass to a party on another day.
	OneOfSeveral bool

	// Searches are those that the characters have begun. Days that forage carry
	// them on, and add to them.
	Searches map[*Character][]*Search
}

func (p *Party) search(c *Character, quarry Quarry) *Search {
	at := slices.IndexFunc(p.Searches[c], func(s *Search) bool { return s.Quarry == quarry })
	if at < 0 {
		if p.Searches == nil {
			p.Searches = map[*Character][]*Search{}
		}
		at, p.Searches[c] = len(p.Searches[c]), append(p.Searches[c], &Search{Quarry: quarry})
	}
	return p.Searches[c][at]
}

func (p *Party) endSearches() {
	for _, searches := range p.Searches {
		for _, search := range searches {
			*search = Search{Quarry: search.Quarry}
		}
	}
}

func (p *Party) foragedToday() (procedures []Procedure) {
	for _, c := range p.Characters {
		if c.Today.Foraged != "" && !slices.Contains(procedures, c.Today.Foraged) {
			procedures = append(procedures, c.Today.Foraged)
		}
	}
	return procedures
}

// Inspect has the characters look over every doubtful batch of a food that any
// of them knows. It returns those found sound, now labelled safe, and those
// thrown out, as they were.
func (l Larder) Inspect(by []*Character) (sound, thrownOut Larder) { return newCompany(by).inspect(l) }

// InTurn is the order in which characters eat today: the smallest appetites
// first, then the hungriest, and otherwise by name, from a start that moves on each day. So who is given the
// safe food, and who must taste, owes nothing to who was made first.
func (s *Scene) InTurn(characters []*Character) []*Character {
	return newCompany(characters).inTurn(s.Day)
}

// A company is characters who are together, and what they know between them.
type company struct {
	byName []*Character
	keys   map[Name]Key
	known  map[Key]bool
}

func newCompany(characters []*Character) *company {
	c := &company{keys: map[Name]Key{}, known: map[Key]bool{}}
	c.byName = slices.SortedStableFunc(slices.Values(characters), func(a, b *Character) int { return cmp.Compare(c.key(a.Name), c.key(b.Name)) })
	return c
}

func (c *company) key(name Name) Key {
	if c.keys[name] == "" {
		c.keys[name] = name.Key()
	}
	return c.keys[name]
}

func (c *company) inTurn(day Day) []*Character {
	first := int(day-1) % max(1, len(c.byName))
	order := slices.Concat(c.byName[first:], c.byName[:first])
	slices.SortStableFunc(order, func(a, b *Character) int { return cmp.Or(a.Appetite()-b.Appetite(), b.HungryDays-a.HungryDays) })
	return order
}

func (c *company) knows(food Name) bool {
	key := c.key(food)
	known, asked := c.known[key]
	if !asked {
		known = slices.ContainsFunc(c.byName, func(member *Character) bool { return member.Lore.knows(key) })
		c.known[key] = known
	}
	return known
}

// learn notes that one of them now knows the food, and reports whether that is
// news to them all.
func (c *company) learn(food Name) bool {
	key := c.key(food)
	news := !c.known[key]
	c.known[key] = true
	return news
}

func (c *company) inspect(larder Larder) (sound, thrownOut Larder) {
	for i := range larder {
		switch batch := &larder[i]; {
		case batch.Rations == 0 || batch.Label == Safe || !c.knows(batch.Food):
		case batch.sound():
			batch.Label = Safe
			sound = append(sound, *batch)
		default:
			thrownOut = append(thrownOut, *batch)
			batch.Rations = 0
		}
	}
	return sound, thrownOut
}
