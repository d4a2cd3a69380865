package rules

// A Workday is a character's totals for the present day.
type Workday struct {
	Ordinary     Minutes // all time that is neither of the next two
	Lush         Minutes // foraging in lush land
	WholeDay     Minutes // a period that took the whole workday
	LushAttempts int     // search dice rolled while foraging in lush land
	Harvested    bool
	Fed          bool
	PartFed      int       // rations eaten by someone who needs more
	Foraged      Procedure // by which they have tried for food, if they have
	Supped       bool      // they saw this day out with another party, so it owes them nothing
	Done         bool      // their player has said so, which forbids nothing
}

// freeLushAttempts is how often a day lush land can be searched in passing.
const freeLushAttempts = 3

// Spent is all the time used today.
func (w Workday) Spent() Minutes { return w.Ordinary + w.Lush + w.WholeDay }

// Worked reports whether any time was used today, or a try that takes none.
func (w Workday) Worked() bool { return w.Spent() > 0 || w.Foraged != "" }

// A Delay is what a day's work costs in travel.
type Delay struct {
	Hexes      int
	OneHexOnly bool // the day's travel is cut to one hex
}

func (d Delay) worse(other Delay) Delay {
	return Delay{max(d.Hexes, other.Hexes), d.OneHexOnly || other.OneHexOnly}
}

func (d Delay) within(allowed Delay) bool { return d.worse(allowed) == allowed }

// delay comes from the day's totals, so that three separate hours cost what
// three hours together do.
func (w Workday) delay() Delay {
	counted, least := w.Ordinary, 0
	if w.LushAttempts > freeLushAttempts {
		counted, least = counted+w.Lush, 1
	}
	return Delay{Hexes: max(least, int(counted/(2*Hour))), OneHexOnly: w.WholeDay > 0}
}
