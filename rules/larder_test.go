package rules

import "testing"

// mixed has berries under every label, and its batches are numbered from 1.
func mixed() Larder {
	larder := Larder{
		untested(berries, 2, 7), gathered(berries, 2), labelled(Suspect, untested(berries, 2, 5)), untested(berries, 2, 1), gathered(trout, 1),
	}
	for i := range larder {
		larder[i].ID = BatchID(i + 1)
	}
	return larder
}

func TestDiscard(t *testing.T) {
	for _, tc := range []struct {
		rations     int
		label       Label
		held        int
		piles, left []int
	}{
		{0, "", 2, []int{2}, []int{2, 2, 0, 2, 1}},
		{0, Untested, 4, []int{4}, []int{0, 2, 2, 0, 1}},
		{1, Safe, 2, []int{1}, []int{2, 1, 2, 2, 1}},
		{5, "", 8, []int{2, 3}, []int{0, 2, 0, 1, 1}},
		{9, "", 8, nil, []int{2, 2, 2, 2, 1}},
		{3, Safe, 2, nil, []int{2, 2, 2, 2, 1}},
	} {
		larder := mixed()
		discarded, held := larder.Discard("BERRIES", tc.rations, tc.label)
		var piles []int
		for _, p := range discarded {
			piles = append(piles, p.Rations)
		}
		same(t, [][]int{{held}, piles, left(larder)}, [][]int{{tc.held}, tc.piles, tc.left}, tc.rations, tc.label)
	}
}

func TestOrderOfServing(t *testing.T) {
	for chosen, want := range map[BatchID][]BatchID{
		0: {2, 2, 5},
		2: {2, 2},
		4: {4, 4, 2, 2, 1}, // the first bite of 1 makes it suspect
		3: {3, 3, 2, 2, 1, 1, 4, 4},
	} {
		s, larder := land(Average), mixed()
		var served []BatchID
		for next := larder.Serving(larder.Oldest(func(b *Batch) bool { return b.ID == chosen })); next() != nil; {
			served = append(served, next().ID)
			s.Eat(outsider(), next())
		}
		same(t, served, want, "choosing", chosen)
	}
}

func TestOnlyAnObviousBatchIsEatenUnasked(t *testing.T) {
	all := mixed()
	for _, tc := range []struct {
		haul  Larder
		eater *Character
		want  BatchID
	}{
		{all, outsider(), 2},
		{all[:1], outsider(), 1},
		{all[2:4], outsider(), 0},
		{all[2:3], outsider(), 0},
		{all[2:3], knowing(berries, outsider()), 3},
		{nil, outsider(), 0},
	} {
		id, obvious := tc.haul.Obvious(tc.eater)
		same(t, obvious, tc.want != 0, tc.haul)
		same(t, !obvious || id == tc.want, true, tc.haul, "gave", id)
	}
}

func TestARiskGoesNoFurtherThanWasAccepted(t *testing.T) {
	all := mixed()
	same(t, all.Risked("Berries", Untested).ID, 1)
	same(t, all.Risked("Berries", Suspect).ID, 3)
	same(t, all[1:3].Risked("Berries", Untested).ID, 2)
	same(t, all[2:3].Risked("Berries", Untested), nil)
}

func TestBoughtFood(t *testing.T) {
	for food, kind := range map[Food]Kind{berries: Plant, {Name: "Biscuit"}: Provisions} {
		same(t, land(Lush).Buy(food, 3), Batch{Food: food.Name, Kind: kind, Rations: 3, Label: Safe, Day: 1, Bought: true})
	}
}
