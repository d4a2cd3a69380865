package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	quarryOption = route.Choice("for", "What to look for. Default: food", []string{"food", string(rules.Water)}).Under(waterTopic)
	rollOption   = route.Number("roll", "In 5e or B/X, your own roll: the total of your Survival check, or the d6", rules.Range[int]{Least: -10, Most: 60}).Under(systems)
)

// An errand is what to forage for, and how.
type errand struct {
	water bool
	rules.Attempt
}

func errandFor(water bool, span rules.Span) errand { return errand{water, rules.Attempt{Span: span}} }

func (e errand) quarry() rules.Quarry { return text.IfElse(e.water, rules.Water, rules.Forage) }

func forageCommand() route.Command {
	return route.Command{
		Path:        "forage",
		Description: "Search for food, or go on searching",
		Details: "A bare number counts periods. The search stops at the find, at the time given or at nightfall, and the next `/forage` carries it on. " +
			"`on the march` goes on through finds for as long as it costs no travel.",
		Example: "time:2h",
		Topic:   foraging,
		Params:  []route.Parameter{timeOption, groupOption, rollOption, quarryOption},
		Action:  route.Action{Needs: aRegion, Writes: true, Run: forageAsTyped},
		Buttons: []route.Binding{
			keepForaging.Runs(continueForaging(rules.Span{})),
			forageUntil.Runs(continueForaging(rules.UntilFound())),
			forageAgain.Runs(forageAnew),
			groupKeepForaging.Runs(continueTogether(rules.Span{})),
			groupForageUntil.Runs(continueTogether(rules.UntilFound())),
			groupForageAgain.Runs(forageAnewTogether),
			morningMarch.Runs(inTheMorning(asPresser(forage, errandFor(false, rules.OnTheMarch())))),
			morningForage.Runs(inTheMorning(asPresser(forage, errandFor(false, rules.UntilFound())))),
			morningWater.Runs(inTheMorning(asPresser(forage, errandFor(true, rules.UntilFound())))),
		},
	}
}

func forageAsTyped(c *route.Call) (*reply.Draft, error) {
	g, err := actors(c, groupOption.Of(c))
	if err != nil {
		return nil, err
	}
	e := errandFor(quarryOption.Of(c) == string(rules.Water), timeOption.Of(c))
	if roll, given := rollOption.Given(c); given && len(g.members) > 1 {
		return nil, reply.Refusef("A `roll` is one character's. Name them, in place of all.")
	} else if given {
		e.Roll = &roll
	}
	return forage(c, g, e)
}

func forage(c *route.Call, g group, e errand) (*reply.Draft, error) {
	if e.water && c.Ledger.House.Water == 0 {
		return nil, skins(c)
	}
	o := newOuting(c)
	d, err := g.inTurn(c, func(ch *rules.Character) (*reply.Draft, error) { return o.forage(ch, e) })
	if err != nil {
		return nil, err
	}
	c.Ledger.SaveLand(o.scene)
	for _, area := range slice.Distinct(o.areas) {
		d.Event(stockLine(o.scene.View(area)))
	}
	if d.Facts.Water = drinks(o.scene.Skins); e.water && *d.Facts.Found {
		d.Note(waterSummary(o.scene.House, o.scene.Skins)...)
	}
	searching := slice.Filter(g.members, func(ch *rules.Character) bool { return o.open[ch] != nil })
	if searching != nil {
		d.Note(costOfMore(c, o.scene, g.members, searching, o.open[searching[0]])...)
	}
	if len(g.members) == 1 {
		return d, nil
	}

	d.Title, d.Footer = "The party finds nothing"+text.If(searching != nil, " yet"), text.If(*d.Facts.Minutes > 0, clock(c, *d.Facts.Minutes, g.members...))
	var next []reply.Button
	if searching != nil {
		newest := slices.Max(slice.Map(searching, func(ch *rules.Character) rules.SearchID { return o.open[ch].ID }))
		next = searchButtons(c, groupKeepForaging, groupForageUntil, groupSearchArgs{g.id, newest, e.water})
	}
	if *d.Facts.Found {
		d.Title = "The party finds " + text.IfElse(o.brought == nil, "water", text.Count(o.brought.Rations(), "ration"))
	}
	if o.repeats {
		next = append(next, groupForageAgain.Button(c, reply.Neutral, "Forage again", groupAgainArgs{g.id, c.Ledger.Moves, e.water}))
	}
	return d.OfferFirst(append(next, eatButtons(c, o.brought)...)...), nil
}

func (o *outing) forage(ch *rules.Character, e errand) (*reply.Draft, error) {
	c := o.c
	if err := checkRoom(c, o.scene.MostBatches(e.quarry(), e.Attempt)); err != nil {
		return nil, err
	}
	search := c.Ledger.Search(ch.ID, e.quarry())
	foraged, err := o.scene.Try(ch, &search, e.Attempt)
	if err != nil {
		return nil, obstructed(c, ch, err)
	}
	c.Ledger.SavePlay(ch)
	c.Ledger.SaveSearch(ch.ID, &search)

	var next []reply.Button
	if foraged.Repeats && search.Open() {
		o.open[ch], next = &search, searchButtons(c, keepForaging, forageUntil, searchArgs{ch.ID, search.ID})
	} else if foraged.Repeats && (!e.water || o.scene.Skins.Batches.Rations() < o.scene.Skins.Capacity) {
		o.repeats, next = true, []reply.Button{forageAgain.Button(c, reply.Good, "Forage again", againArgs{ch.ID, c.Ledger.Moves, e.water})}
	}
	nothing := text.IfElse(e.water, "no water", "nothing")
	if !foraged.Found && foraged.Repeats {
		return closeSearch(c, stillSearching(c, ch, nothing, foraged.Searched).Offer(next...), ch, foraged.Searched), nil
	}

	d := reply.New(reply.Neutral, "%s finds %s today", ch.Name, nothing).Note(foragingAdvice(o.scene))
	if foraged.Batches != nil {
		d = findReply(ch, foraged)
	} else if foraged.Found {
		d = reply.New(reply.Good, "%s finds water", ch.Name)
	}
	if foraged.Water != nil {
		waterFound(d, o.scene, ch, foraged.Water)
	}
	if foraged.Batches != nil || foraged.Encounter != "" {
		o.bringIn(d, ch, foraged.Haul)
	}
	if foraged.Batches != nil && o.scene.Camp != nil {
		o.areas = append(o.areas, foraged.Area)
	}
	d.Note(diceOf(c, ch.Name)...).OfferFirst(append(next, eatButtons(c, o.brought)...)...)
	return closeSearch(c, d, ch, foraged.Searched), nil
}

func findReply(ch *rules.Character, foraged rules.Foraged) *reply.Draft {
	piles, spared := rules.Larder(foraged.Batches).Piles(), text.If(foraged.CutDown, ", and all that the camp could spare")
	last := piles[len(piles)-1] // the most doubtful
	d := reply.New(reply.Good, "%s finds %s", ch.Name, last.Food)
	d.Facts.Food, d.Facts.Label = last.Food, last.Label
	if len(piles) > 1 {
		d.Title = string(ch.Name) + " finds " + text.Count(foraged.Rations(), "ration") + spared
		return d.Event(slice.Map(piles, func(p rules.Pile) text.Text { return foodLine(p.Food, p.Rations, p.Label) })...)
	}
	if d.Eventf("%s, **%s**%s", text.Count(last.Rations, "ration"), last.Label, spared); foraged.Food.Note != "" {
		d.Note(text.Italic.In(foraged.Food.Note))
	}
	return d
}
