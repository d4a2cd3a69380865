package commands

import (
	"cmp"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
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
		Water     bool
	}
	groupSearchArgs struct {
		Group  groupID
		Newest rules.SearchID
		Water  bool
	}
	groupAgainArgs struct {
		Group groupID
		Moves int
		Water bool
	}
)

func continueForaging(span rules.Span) func(*route.Call, searchArgs) (*reply.Draft, error) {
	return func(c *route.Call, args searchArgs) (*reply.Draft, error) {
		ch, search, err := pressedSearch(c, args, searchOver)
		if err != nil {
			return nil, err
		}
		return forage(c, alone(ch), errandFor(search.Quarry == rules.Water, span))
	}
}

func continueTogether(span rules.Span) func(*route.Call, groupSearchArgs) (*reply.Draft, error) {
	return func(c *route.Call, args groupSearchArgs) (*reply.Draft, error) {
		g, err := pressedGroup(c, args.Group)
		if err != nil {
			return nil, err
		}
		e := errandFor(args.Water, span)
		g.members = slice.Filter(g.members, func(ch *rules.Character) bool {
			search := c.Ledger.Search(ch.ID, e.quarry())
			return search.Open() && search.ID <= args.Newest
		})
		if g.members == nil {
			return nil, c.Stale("those searches are over")
		}
		return forage(c, g, e)
	}
}

func forageAnew(c *route.Call, args againArgs) (*reply.Draft, error) {
	ch, err := pressedActor(c, args.Character)
	if err := cmp.Or(err, checkUnmoved(c, args.Moves)); err != nil {
		return nil, err
	}
	return forage(c, alone(ch), errand{water: args.Water})
}

func forageAnewTogether(c *route.Call, args groupAgainArgs) (*reply.Draft, error) {
	g, err := pressedGroup(c, args.Group)
	if err := cmp.Or(err, checkUnmoved(c, args.Moves)); err != nil {
		return nil, err
	}
	return forage(c, g, errand{water: args.Water})
}
