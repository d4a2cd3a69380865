package rules

import (
	"errors"
	"testing"
)

func TestCrossingGivesNoDayTwice(t *testing.T) {
	worked := Workday{Ordinary: 3 * Hour, Fed: true}
	for name, c := range map[string]struct {
		days []Day
		want Workday
	}{
		"the same day":           {[]Day{5}, worked},
		"a later day":            {[]Day{6}, Workday{}},
		"an earlier day":         {[]Day{4}, Workday{}},
		"ahead and back":         {[]Day{9, 5}, worked},
		"behind, ahead and back": {[]Day{2, 9, 5}, worked},
	} {
		ch, day := native(), Day(5)
		ch.Today, ch.Away = worked, true
		ch.Today.Done = true
		for _, to := range c.days {
			ch.Cross(day, to)
			day = to
		}
		same(t, ch.Today, c.want, name)
		same(t, ch.Away, false, name)
	}
}

func TestDaysSeenOutWithOnePartyAreNotEatenWithAnother(t *testing.T) {
	ch, ahead, behind := native(), land(Lush), land(Lush)
	provisioned := func() *Party {
		return &Party{Characters: []*Character{ch}, Larder: Larder{ahead.Buy(berries, 100)}, OneOfSeveral: true}
	}
	first, second := provisioned(), provisioned()
	for range 30 {
		ahead.endDay(first, SafeMeals)
	}
	same(t, len(ch.Lived), 1, "days that are alike are one run")
	ch.Cross(ahead.Day, behind.Day)
	for range 32 {
		behind.endDay(second, SafeMeals)
	}
	same(t, []int{first.Larder.Rations(), second.Larder.Rations(), ch.HungryDays}, []int{70, 98, 0})
}

func TestTheOldestLivedDaysRunTogether(t *testing.T) {
	ch := native()
	for day := Day(1); day <= MaxLived+1; day++ {
		ch.Today.Ordinary = Minutes(day)
		ch.Cross(day, day+1)
	}
	same(t, []Day{ch.Lived[0].First, ch.Lived[0].Last, Day(len(ch.Lived))}, []Day{1, 2, MaxLived})
}

func TestShareOut(t *testing.T) {
	for name, c := range map[string]struct{ safe, followers, leavers, eats, want int }{
		"half":            {10, 0, 1, 1, 5},
		"rounded down":    {11, 0, 1, 1, 5},
		"too little":      {1, 0, 1, 1, 0},
		"followers stay":  {10, 3, 2, 1, 4},
		"an ogre":         {10, 0, 1, 4, 8},
		"one who fasts":   {10, 0, 1, 0, 0},
		"nobody":          {10, 0, 0, 1, 0},
		"the whole party": {10, 0, 2, 1, 10},
	} {
		s, party := land(Lush), partyOf(native(), outsider())
		s.House.Followers, party.Characters[0].Eats = c.followers, &c.eats
		s.Skins = &Skins{Batches: Larder{WaterOf(c.safe, 1)}}
		party.Larder = Larder{{Food: "Caps", Rations: 9, Label: Untested}, s.Buy(berries, c.safe)}
		food, water := s.ShareOut(party, party.Characters[:c.leavers])
		same(t, []int{food.count(isSafe), party.Larder.Rations(), water.Rations(), s.Skins.Batches.Rations()}, []int{c.want, 9 + c.safe - c.want, c.want, c.safe - c.want}, name)
	}
}

func TestAbsorb(t *testing.T) {
	for _, days := range [][2]Day{{3, 8}, {8, 3}, {8, 8}} {
		s, from := land(Lush), land(Lush)
		s.Day, s.House.Followers, s.Skins = days[0], 1, &Skins{Batches: Larder{WaterOf(2, 1)}}
		from.Day, from.House.Followers, from.Skins = days[1], 2, &Skins{Batches: Larder{WaterOf(3, 1)}}
		party := partyOf(native()).with(Batch{Rations: 1, Day: 1}, Batch{Rations: 3, Day: 3})
		party.Larder[0].ID, party.Larder[1].ID = 1, 2
		joining := &Party{Characters: []*Character{outsider()}, Larder: Larder{{ID: 3, Rations: 2, Day: 2}}, FollowersHungryDays: 4}
		party.Characters[0].Today.Fed, joining.Characters[0].Today.Fed = true, true

		same(t, s.Absorb(party, from, joining), nil, days)
		same(t, []int{int(s.Day), s.House.Followers, party.FollowersHungryDays}, []int{8, 3, 4}, days)
		same(t, party.Larder, Larder{{ID: 1, Rations: 1, Day: 1}, {Rations: 2, Day: 2}, {Rations: 3, Day: 3}}, days)
		same(t, s.Skins.Batches, Larder{WaterOf(5, 1)}, days)
		for i, ch := range party.Characters {
			same(t, ch.Today.Fed, days[i] == 8, days)
		}
	}
}

func TestAbsorbKeepsToTheLimits(t *testing.T) {
	for want, overfill := range map[Cause]func(*Scene, *Party){
		LarderFull:       func(_ *Scene, p *Party) { p.Larder = make(Larder, MaxBatches/2+1) },
		TooManyFollowers: func(s *Scene, _ *Party) { s.House.Followers = MaxFollowers/2 + 1 },
	} {
		s, from, party, joining := land(Lush), land(Lush), partyOf(), partyOf(native())
		overfill(s, party)
		overfill(from, joining)
		obstacle, _ := errors.AsType[*Obstacle](s.Absorb(party, from, joining))
		same(t, obstacle, &Obstacle{Cause: want})
		same(t, len(party.Characters), 0)
	}
}
