package rules

import (
	"cmp"
	"slices"
)

// MaxBatches is the most batches that a larder holds.
const MaxBatches = 2000

// A Label is what the table knows of a batch's safety.
type Label string

// The labels.
const (
	Safe     Label = "safe"
	Untested Label = "untested"
	Suspect  Label = "suspect"
)

// Labels lists the labels, safest first.
func Labels() []Label { return []Label{Safe, Untested, Suspect} }

// Doubt is the label's place in Labels, from 0 for Safe.
func (l Label) Doubt() int { return slices.Index(Labels(), l) }

// A BatchID identifies a stored batch.
type BatchID int64

// A Batch is rations of one food that share one fate.
type Batch struct {
	ID      BatchID
	Food    Name
	Kind    Kind
	Rations int // 0 once eaten or thrown out
	Label   Label
	Day     Day    // when it was got
	Bought  bool   // eaten last, and never spoils
	Danger  Secret // the danger roll's total, if there was a roll
}

func (b *Batch) sound() bool { return HazardOf(b.Danger.value) == Sound }

// A Larder is the party's batches, oldest first.
type Larder []Batch

// Rations is all the food in the larder.
func (l Larder) Rations() int {
	return l.count(func(*Batch) bool { return true })
}

func (l Larder) count(counts func(*Batch) bool) int {
	rations := 0
	for i := range l {
		if counts(&l[i]) {
			rations += l[i].Rations
		}
	}
	return rations
}

// Oldest is the oldest batch with food left that matches, or nil.
func (l Larder) Oldest(matches func(*Batch) bool) *Batch {
	for i := range l {
		if l[i].Rations > 0 && matches(&l[i]) {
			return &l[i]
		}
	}
	return nil
}

// Of lists the batches of a food with food left: safest first, then oldest.
func (l Larder) Of(food Name) []*Batch {
	var batches []*Batch
	key := food.Key()
	for i := range l {
		if l[i].Rations > 0 && (l[i].Food == food || l[i].Food.Key() == key) {
			batches = append(batches, &l[i])
		}
	}
	slices.SortStableFunc(batches, func(a, b *Batch) int { return a.Label.Doubt() - b.Label.Doubt() })
	return batches
}

// A Pile is all the rations that share a food and a label. It is the larder as
// players may see it: nothing in it is secret.
type Pile struct {
	Food    Name
	Label   Label
	Rations int
	Oldest  BatchID
}

// Piles sums up the larder: safest first, then oldest.
func (l Larder) Piles() (piles []Pile) {
	for _, label := range Labels() {
		index := map[Name]int{}
		for _, b := range l {
			if b.Label != label || b.Rations == 0 {
				continue
			}
			if _, begun := index[b.Food]; !begun {
				index[b.Food], piles = len(piles), append(piles, Pile{Food: b.Food, Label: label, Oldest: b.ID})
			}
			piles[index[b.Food]].Rations += b.Rations
		}
	}
	return piles
}

// Discard throws out rations of a food, the least safe first and then the
// oldest, and returns them in piles. With a label it takes only that one. With
// no number it takes all of that label, or else of the least safe. If held is
// fewer than were wanted, it takes nothing.
func (l Larder) Discard(food Name, rations int, label Label) (discarded []Pile, held int) {
	batches := l.Of(food)
	slices.SortStableFunc(batches, func(a, b *Batch) int { return b.Label.Doubt() - a.Label.Doubt() })
	if label == "" && rations == 0 && batches != nil {
		label = batches[0].Label
	}
	batches = slices.DeleteFunc(batches, func(b *Batch) bool { return label != "" && b.Label != label })
	for _, b := range batches {
		held += b.Rations
	}
	if rations = cmp.Or(rations, held); rations > held {
		return nil, held
	}
	for _, b := range batches {
		taken := min(rations, b.Rations)
		if taken == 0 {
			break
		}
		if discarded == nil || discarded[len(discarded)-1].Label != b.Label {
			discarded = append(discarded, Pile{Food: b.Food, Label: b.Label, Oldest: b.ID})
		}
		discarded[len(discarded)-1].Rations += taken
		b.Rations, rations = b.Rations-taken, rations-taken
	}
	return discarded, held
}

func isSafe(b *Batch) bool { return b.Label == Safe }

// split takes out so many safe rations, oldest first, as new batches.
func (l Larder) split(rations int) (taken Larder) {
	for i := range l {
		if part := l[i]; part.Label == Safe && min(rations, part.Rations) > 0 {
			part.ID, part.Rations = 0, min(rations, part.Rations)
			l[i].Rations, rations, taken = l[i].Rations-part.Rations, rations-part.Rations, append(taken, part)
		}
	}
	return taken
}

// Buy is a batch that was bought or given today. A food of no kind is provisions.
func (s *Scene) Buy(food Food, rations int) Batch {
	batch := s.batchOf(food, rations)
	batch.Kind, batch.Bought = cmp.Or(food.Kind, Provisions), true
	return batch
}

// spoil removes what will not keep until the given day, and counts it.
func (l Larder) spoil(day Day, keeps int) (rations int) {
	for i := range l {
		if b := &l[i]; keeps > 0 && !b.Bought && int(day-b.Day) >= keeps {
			rations, b.Rations = rations+b.Rations, 0
		}
	}
	return rations
}
