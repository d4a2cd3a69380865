package commands

import (
	"cmp"
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

const (
	keepForaging      route.Verb[searchArgs]      = "forage-on"
	forageUntil       route.Verb[searchArgs]      = "forage-until"
	forageAgain       route.Verb[againArgs]       = "forage-again"
	groupKeepForaging route.Verb[groupSearchArgs] = "group-on"
	groupForageUntil  route.Verb[groupSearchArgs] = "group-until"
	groupForageAgain  route.Verb[groupAgainArgs]  = "group-again"
)

type (
	againArgs struct {
		Character rules.CharacterID
		Moves     int
	}
	groupSearchArgs struct {
		Group  groupID
		Newest rules.SearchID
	}
	groupAgainArgs struct {
		Group groupID
		Moves int
	}
)

func forageCommand() route.Command {
	return route.Command{
		Path:        "forage",
		Description: "Search for food, or go on searching",
		Details: "A bare number counts periods. The search stops at the find, at the time given or at nightfall, and the next `/forage` carries it on. " +
			"`on the march` goes on through finds for as long as it costs no travel.",
		Example: "time:2h",
		Topic:   foraging,
		Params:  []route.Parameter{timeOption, groupOption},
		Action: route.Action{Needs: aRegion, Writes: true, Run: func(c *route.Call) (*reply.Draft, error) {
			g, err := actors(c, groupOption.Of(c))
			if err != nil {
				return nil, err
			}
			return forage(c, g, spanOf(c))
		}},
		Buttons: []route.Binding{
			keepForaging.Runs(continueForaging(rules.OnePeriod())),
			forageUntil.Runs(continueForaging(rules.UntilFound())),
			forageAgain.Runs(forageAnew),
			groupKeepForaging.Runs(continueTogether(rules.OnePeriod())),
			groupForageUntil.Runs(continueTogether(rules.UntilFound())),
			groupForageAgain.Runs(forageAnewTogether),
			morningMarch.Runs(inTheMorning(asPresser(forage, rules.OnTheMarch()))),
			morningForage.Runs(inTheMorning(asPresser(forage, rules.UntilFound()))),
		},
	}
}

func forage(c *route.Call, g group, span rules.Span) (*reply.Draft, error) {
	o := newOuting(c)
	d, err := g.inTurn(c, func(ch *rules.Character) (*reply.Draft, error) { return o.forage(ch, span) })
	if err != nil {
		return nil, err
	}
	c.Ledger.SaveLand(o.scene)
	if o.scene.Camp != nil && *d.Facts.Found {
		d.Event(stockLine(o.scene.View(0)))
	}
	searching := slice.Filter(g.members, func(ch *rules.Character) bool { return o.open[ch] != nil })
	if searching != nil {
		d.Note(costOfMore(o.scene, g.members, searching, o.open[searching[0]])...)
	}
	if len(g.members) == 1 {
		return d, nil
	}

	d.Title, d.Footer = "The party finds nothing yet", clock(c, *d.Facts.Minutes, g.members...)
	var next []reply.Button
	if searching != nil {
		newest := slices.Max(slice.Map(searching, func(ch *rules.Character) rules.SearchID { return o.open[ch].ID }))
		next = searchButtons(c, groupKeepForaging, groupForageUntil, groupSearchArgs{g.id, newest})
	}
	if *d.Facts.Found {
		d.Title = "The party finds " + text.Count(*d.Facts.Rations, "ration")
		next = append(next, groupForageAgain.Button(c, reply.Neutral, "Forage again", groupAgainArgs{g.id, c.Ledger.Moves}), eatButton(c, o.brought))
	}
	return d.OfferFirst(next...), nil
}

func (o *outing) forage(ch *rules.Character, span rules.Span) (*reply.Draft, error) {
	c := o.c
	if err := checkRoom(c, span.MostFinds()); err != nil {
		return nil, err
	}
	search := c.Ledger.Search(ch.ID, rules.Forage)
	foraged, err := o.scene.Forage(ch, &search, span)
	if err != nil {
		return nil, obstructed(c, ch, err)
	}
	c.Ledger.SavePlay(ch)
	c.Ledger.SaveSearch(ch.ID, &search)
	var next []reply.Button
	if search.Open() {
		o.open[ch], next = &search, searchButtons(c, keepForaging, forageUntil, searchArgs{ch.ID, search.ID})
	} else {
		next = append(next, forageAgain.Button(c, reply.Good, "Forage again", againArgs{ch.ID, c.Ledger.Moves}))
	}
	if !foraged.Found {
		return closeSearch(c, stillSearching(c, ch, "nothing", foraged.Searched).Offer(next...), ch, foraged.Searched), nil
	}

	d := findReply(ch, foraged)
	o.bringIn(d, ch, foraged.Haul)
	d.Note(diceOf(c, ch.Name)...).OfferFirst(append(next, eatButton(c, o.brought))...)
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

func continueForaging(span rules.Span) func(*route.Call, searchArgs) (*reply.Draft, error) {
	return func(c *route.Call, args searchArgs) (*reply.Draft, error) {
		ch, _, err := pressedSearch(c, args, searchOver)
		if err != nil {
			return nil, err
		}
		return forage(c, alone(ch), span)
	}
}

func continueTogether(span rules.Span) func(*route.Call, groupSearchArgs) (*reply.Draft, error) {
	return func(c *route.Call, args groupSearchArgs) (*reply.Draft, error) {
		g, err := pressedGroup(c, args.Group)
		if err != nil {
			return nil, err
		}
		g.members = slice.Filter(g.members, func(ch *rules.Character) bool {
			search := c.Ledger.Search(ch.ID, rules.Forage)
			return search.Open() && search.ID <= args.Newest
		})
		if g.members == nil {
			return nil, c.Stale("those searches are over")
		}
		return forage(c, g, span)
	}
}

func forageAnew(c *route.Call, args againArgs) (*reply.Draft, error) {
	ch, err := pressedActor(c, args.Character)
	if err := cmp.Or(err, checkUnmoved(c, args.Moves)); err != nil {
		return nil, err
	}
	return forage(c, alone(ch), rules.OnePeriod())
}

func forageAnewTogether(c *route.Call, args groupAgainArgs) (*reply.Draft, error) {
	g, err := pressedGroup(c, args.Group)
	if err := cmp.Or(err, checkUnmoved(c, args.Moves)); err != nil {
		return nil, err
	}
	return forage(c, g, rules.OnePeriod())
}
