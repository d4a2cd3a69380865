package rules

// Knowledge is what one character knows of one food.
type Knowledge struct {
	Food   Name
	Tasted bool
	Safe   bool
	Lesson Lesson // when Safe
}

// A Lesson is how and where a food came to be known safe.
type Lesson struct {
	How     Learning
	Teacher Name // when Taught
	Region  Name
	Day     Day
}

// A Learning is a way to come by knowledge.
type Learning string

// The ways to learn.
const (
	Eaten   Learning = "eaten"
	Taught  Learning = "taught"
	Granted Learning = "granted"
)

// Learnings lists the ways.
func Learnings() []Learning { return []Learning{Eaten, Taught, Granted} }

// Lore is what a character knows of foods. It recalls a food only when asked
// about it, so that a character who knows thousands costs no more to play than
// a new one. The zero Lore knows nothing.
type Lore struct {
	recall     func(Key) Knowledge
	recallSafe func() []Key
	safe       map[Key]bool        // from recallSafe, before any change
	asked      map[Name]*Knowledge // every spelling of a name shares one entry
	byKey      map[Key]*Knowledge
	changed    []*Knowledge        // in the order of their first change
	unsaved    map[*Knowledge]bool // those in changed
}

// RecalledLore looks each food up with recall, once.
func RecalledLore(recall func(Key) Knowledge) Lore { return Lore{recall: recall} }

// StoredLore can also list the foods that are known safe, for when many are in question.
func StoredLore(recall func(Key) Knowledge, safe func() []Key) Lore {
	return Lore{recall: recall, recallSafe: safe}
}

// knows reports whether the food is known safe, and remembers nothing for it.
func (l *Lore) knows(food Key) bool {
	if l.byKey[food] != nil || l.recallSafe == nil {
		return l.recalled(food).Safe
	}
	if l.safe == nil {
		l.safe = map[Key]bool{}
		for _, key := range l.recallSafe() {
			l.safe[key] = true
		}
	}
	return l.safe[food]
}

// Of is what the character knows of the food.
func (l *Lore) Of(food Name) Knowledge { return *l.entry(food) }

// Set replaces what the character knows of a food.
func (l *Lore) Set(k Knowledge) {
	entry := l.entry(k.Food)
	if *entry != k && !l.unsaved[entry] {
		if l.unsaved == nil {
			l.unsaved = map[*Knowledge]bool{}
		}
		l.changed, l.unsaved[entry] = append(l.changed, entry), true
	}
	*entry = k
}

// Learn makes the food known safe, and reports whether that was news.
func (l *Lore) Learn(food Name, lesson Lesson) bool {
	k := l.Of(food)
	if k.Safe {
		return false
	}
	k.Safe, k.Lesson = true, lesson
	l.Set(k)
	return true
}

// Forget makes the food no longer known safe, and reports whether it was. A
// first taste stays behind them.
func (l *Lore) Forget(food Name) bool {
	k := l.Of(food)
	if k.Safe {
		l.Set(Knowledge{Food: food, Tasted: k.Tasted})
	}
	return k.Safe
}

// TakeChanges returns what was set since it was last called, for saving.
func (l *Lore) TakeChanges() []Knowledge {
	var changes []Knowledge
	for _, entry := range l.changed {
		changes = append(changes, *entry)
	}
	l.changed, l.unsaved = nil, nil
	return changes
}

func (l *Lore) entry(food Name) *Knowledge {
	if entry := l.asked[food]; entry != nil {
		return entry
	}
	if l.asked == nil {
		l.asked, l.byKey = map[Name]*Knowledge{}, map[Key]*Knowledge{}
	}
	key := food.Key()
	if l.byKey[key] == nil {
		k := l.recalled(key)
		k.Food = food
		l.byKey[key] = &k
	}
	l.asked[food] = l.byKey[key]
	return l.byKey[key]
}

// scratch knows what l knows, and can learn without l learning.
func (l *Lore) scratch() Lore { return Lore{recall: l.recalled} }

func (l *Lore) recalled(key Key) Knowledge {
	if entry := l.byKey[key]; entry != nil {
		return *entry
	}
	if l.recall == nil {
		return Knowledge{}
	}
	return l.recall(key)
}
