package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
)

func campSurveyCommand() route.Command {
	return route.Command{
		Path:        "camp survey",
		Description: "Walk out to see what an area holds",
		Details:     "It costs the walk there and back: 2 hours for ring A, 4 for B and 6 for C.",
		Example:     "area:B3",
		Topic:       camping,
		Params:      []route.Parameter{areaOption.Required(), actorOption},
		Action:      route.Action{Needs: aCamp, Writes: true, Run: survey},
	}
}

func survey(c *route.Call) (*reply.Draft, error) {
	ch, err := actor(c, actorOption.Of(c))
	if err != nil {
		return nil, err
	}
	s, id := c.Ledger.Scene(c.Dice), areaOption.Of(c)
	if err := s.Survey(ch, id); err != nil {
		return nil, obstructed(c, ch, err)
	}
	c.Ledger.SavePlay(ch)
	c.Ledger.SaveLand(s)

	d := describeArea(reply.New(reply.Neutral, "%s surveys %s", ch.Name, id), s, id).Note(diceOf(c, ch.Name)...)
	d.Footer, d.Facts.Character, d.Facts.Minutes = clock(c, id.Walk(), ch), ch.Name, new(id.Walk())
	return offerNextDay(c, d, ch, 1), nil
}
