package bot

import (
	"slices"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

const (
	keepForaging verb = "forage-on"    // character, search
	forageUntil  verb = "forage-until" // character, search
	forageAgain  verb = "forage-again" // character, moves

	groupKeepForaging verb = "group-on"    // group, its newest search
	groupForageUntil  verb = "group-until" // group, its newest search
	groupForageAgain  verb = "group-again" // group, moves
)

func forageCommand() command {
	return command{
		path:        "forage",
		description: "Search for food, or go on searching",
		details:     "A bare number counts periods. The search stops at the find, at the time given or at nightfall, and the next `/forage` carries it on.",
		example:     "time:2h",
		topic:       foraging,
		options:     []parameter{timeOption, actorsOption},
		action: action{writes: true, run: func(c *call) (*draft, error) {
			cast, err := c.actors(actorsOption.of(c))
			if err != nil {
				return nil, err
			}
			return forage(c, spanOf(c), cast...)
		}},
		buttons: map[verb]action{
			keepForaging:      {writes: true, run: continueForaging(rules.OnePeriod())},
			forageUntil:       {writes: true, run: continueForaging(rules.UntilFound())},
			forageAgain:       {writes: true, run: forageAnew},
			groupKeepForaging: {writes: true, run: continueForagingTogether(rules.OnePeriod())},
			groupForageUntil:  {writes: true, run: continueForagingTogether(rules.UntilFound())},
			groupForageAgain:  {writes: true, run: forageAnewTogether},
		},
	}
}

func continueForaging(span rules.Span) handler {
	return func(c *call) (*draft, error) {
		ch, _, err := c.pressedSearch("that search is over")
		if err != nil {
			return nil, err
		}
		return forage(c, span, ch)
	}
}

func continueForagingTogether(span rules.Span) handler {
	return func(c *call) (*draft, error) {
		cast, err := c.pressedGroup()
		if err != nil {
			return nil, err
		}
		cast = slices.DeleteFunc(cast, func(ch *rules.Character) bool {
			search := c.Search(ch.ID, rules.Forage)
			return !search.Open() || int64(search.ID) > c.press.arg(1)
		})
		if len(cast) == 0 {
			return nil, c.stale("those searches are over")
		}
		return forage(c, span, cast...)
	}
}

func forageAnew(c *call) (*draft, error) {
	ch, err := c.pressedActor(c.press.arg(0))
	if err != nil {
		return nil, err
	} else if c.movedSince(c.press.arg(1)) {
		return nil, c.stale("the party has moved")
	}
	return forage(c, rules.OnePeriod(), ch)
}

func forageAnewTogether(c *call) (*draft, error) {
	cast, err := c.pressedGroup()
	if err != nil {
		return nil, err
	} else if c.movedSince(c.press.arg(1)) {
		return nil, c.stale("the party has moved")
	}
	return forage(c, rules.OnePeriod(), cast...)
}

func (c *call) movedSince(moves int64) bool { return int64(c.Moves) != moves }

func forage(c *call, span rules.Span, cast ...*rules.Character) (*draft, error) {
	s := c.landScene(campArea)
	d, err := c.inTurn(cast, func(ch *rules.Character) (*draft, error) { return forageAlone(c, s, ch, span) })
	if err != nil {
		return nil, err
	}
	c.saveLand(s)
	if s.Camp != nil && *d.facts.Found {
		d.tell(stockLine(s.View(campArea)))
	}
	if len(cast) == 1 {
		return d, nil
	}

	d.Title, d.Footer = "The party finds nothing yet", c.clock(*d.facts.Minutes, cast...)
	var next []Button
	if newest := slices.Max(slice.Map(cast, func(ch *rules.Character) rules.SearchID { return c.Search(ch.ID, rules.Forage).ID })); newest > 0 {
		next = c.goOn(groupKeepForaging, groupForageUntil, c.group(), int64(newest))
	}
	if *d.facts.Found {
		d.Title = "The party finds " + text.Count(*d.facts.Rations, "ration")
		next = append(next, c.offer(Neutral, "Forage again", groupForageAgain, c.group(), int64(c.Moves)), c.offerMeal())
	}
	return d.leading(next...), nil
}

func forageAlone(c *call, s *rules.Scene, ch *rules.Character, span rules.Span) (*draft, error) {
	if err := c.checkRoom(1); err != nil {
		return nil, err
	}
	search := c.Search(ch.ID, rules.Forage)
	foraged, err := s.Forage(ch, &search, span)
	if err != nil {
		return nil, c.obstructed(ch, err)
	}
	c.SavePlay(ch)
	c.SaveSearch(ch.ID, &search)
	if !foraged.Found {
		d := c.stillSearching(ch, "nothing", foraged.Searched).offering(c.goOn(keepForaging, forageUntil, int64(ch.ID), int64(search.ID))...)
		return c.closeSearch(d, ch, foraged.Searched), nil
	}

	batch := &foraged.Batches[0]
	c.stow(batch)
	d := titledf(Good, "%s finds %s", ch.Name, batch.Food)
	d.tellf("%s, **%s**%s", text.Count(batch.Rations, "ration"), batch.Label, pick(foraged.CutDown, ", and all that the camp could spare", ""))
	if foraged.Food.Note != "" {
		d.aside(Italic.In(foraged.Food.Note))
	}
	c.tellHaul(d, s, ch, foraged.Haul).aside(c.diceOf(ch.Name)...)
	d.facts.Food, d.facts.Label = batch.Food, batch.Label
	d.leading(c.offer(Good, "Forage again", forageAgain, int64(ch.ID), int64(c.Moves)), c.offerMeal())
	return c.closeSearch(d, ch, foraged.Searched), nil
}
