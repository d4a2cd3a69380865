package rules

import "slices"

// A Rank is a character's skill at wildcrafting.
type Rank string

// apprentice is the rank of a new character.
const apprentice Rank = "apprentice"

// Ranks lists the ranks, lowest first.
func Ranks() []Rank {
	return []Rank{"untrained", apprentice, "journeyman", "specialist", "master", "grandmaster"}
}

func (r Rank) level() int { return slices.Index(Ranks(), r) }

// short is how many ranks this one lacks for the risk.
func (r Rank) short(risk Risk) int { return max(0, risk.Needs().level()-r.level()) }

// mastery is what the rank adds to the worth of an area's nodes.
func (r Rank) mastery() int { return max(0, r.level()-HighRisk.Needs().level()) }

// A Score is an ability score.
type Score int

// The range of a score, and that of a new character.
const (
	MinScore     Score = 1
	MaxScore     Score = 30
	defaultScore Score = 10
)

// A CharacterID identifies a stored character.
type CharacterID int64

// A Character is a member of the party.
type Character struct {
	ID            CharacterID
	Name          Name
	Owner         UserID
	Int, Wis, Con Score
	Rank          Rank
	Survival      *int // nil while it follows Wis
	Eats          *int // nil is 1: see Appetite
	Homes         []Terrain
	Danger        int
	Away          bool
	Idle          bool // days that run themselves never send them out
	HungryDays    int  // in a row, up to yesterday
	ThirstyDays   int  // likewise
	HalfDays      int  // on half rations, likewise
	Today         Workday
	Lived         []LivedDays // kept only in a campaign of several parties
	Lore          Lore
}

// NewCharacter is an average apprentice who is at home nowhere.
func NewCharacter(name Name, owner UserID) *Character {
	return &Character{Name: name, Owner: owner, Int: defaultScore, Wis: defaultScore, Con: defaultScore, Rank: apprentice}
}

// Appetite is the rations, and the drinks, that the character needs in a day.
func (c *Character) Appetite() int {
	if c.Eats == nil {
		return 1
	}
	return *c.Eats
}

// unfed is what is left of today's appetite.
func (c *Character) unfed() int {
	if c.Today.Fed || c.Today.Supped {
		return 0
	}
	return max(0, c.Appetite()-c.Today.PartFed)
}

func (c *Character) undrunk() int {
	if c.Today.Supped {
		return 0
	}
	return c.Appetite()
}

// atHome reports whether the terrain is one of the character's own.
func (c *Character) atHome(terrain Terrain) bool {
	if exactly := slices.Contains(c.Homes, terrain); exactly || c.Homes == nil {
		return exactly
	}
	key := Name(terrain).Key()
	return slices.ContainsFunc(c.Homes, func(home Terrain) bool { return Name(home).Key() == key })
}

// Present reports whether the character is with the party today. Whoever
// worked is, even if they have been marked away since.
func (c *Character) Present() bool { return !c.Away || c.Today.Worked() }

// Present lists those of the characters who are.
func Present(characters []*Character) []*Character {
	return slices.DeleteFunc(slices.Clone(characters), func(c *Character) bool { return !c.Present() })
}

// Rejoin brings back a character who acts, and reports whether they were away.
func (c *Character) Rejoin() bool {
	wasAway := c.Away
	c.Away = false
	return wasAway
}

// MarkDone notes that a player is done for the day, and returns their characters.
func MarkDone(characters []*Character, player UserID) (theirs []*Character) {
	for _, c := range characters {
		if c.Owner == player {
			c.Today.Done, theirs = true, append(theirs, c)
		}
	}
	return theirs
}

// Awaited lists, for each player who is not done for the day, one of their
// characters. Nobody waits for a character who is away.
func Awaited(characters []*Character) (awaited []*Character) {
	counted := map[UserID]bool{}
	for _, c := range characters {
		counted[c.Owner] = counted[c.Owner] || c.Today.Done
	}
	for _, c := range characters {
		if !counted[c.Owner] && !c.Away {
			awaited, counted[c.Owner] = append(awaited, c), true
		}
	}
	return awaited
}
