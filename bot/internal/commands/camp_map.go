package commands

import (
	"fmt"
	"slices"

	"forager/bot/internal/picture"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

func campMapCommand() route.Command {
	return route.Command{
		Path:        "camp map",
		Description: "See the camp's 37 areas, and how long they can feed the party",
		Details:     "The days allow for walking and regrowth, take unvisited areas to be typical, and strip none.",
		Topic:       camping,
		Action:      route.Action{Needs: aCamp, Run: showCampMap},
	}
}

func showCampMap(c *route.Call) (*reply.Draft, error) {
	s, characters := c.Ledger.Scene(nil), c.Ledger.Characters()
	views, outlook := areaViews(s), s.Outlook(characters)
	d := reply.New(reply.Neutral, "%s, day %s", s.Camp.Name, text.Number(s.Day)).Note(outlookLine(s.House.Mouths(characters), outlook))
	if provisos := stayProvisos(s, rules.Present(characters)); outlook.Days > 0 && provisos != nil {
		d.Notef("That is %s.", text.Series(provisos, "and"))
	}

	areas := map[rules.Condition][]string{}
	for _, v := range views {
		words := v.ID.String() + text.If(v.Stock > 1, fmt.Sprintf(" %d/%d", v.Stock, v.Full))
		areas[v.Condition] = append(areas[v.Condition], words+text.If(v.RecoversIn > 0, " ("+text.Count(v.RecoversIn, "day")+" to go)"))
	}
	for _, condition := range []rules.Condition{rules.Rich, rules.Thinning, rules.PickedOver, rules.Stripped, rules.Empty} {
		if list := areas[condition]; list != nil {
			d.Notef("**%s:** %s", picture.Legend(condition), text.Join(list, ", "))
		}
	}
	if unvisited := len(areas[rules.Unvisited]); unvisited > 0 {
		d.Notef("**Unvisited:** %s", text.Count(unvisited, "area"))
	}
	d.Footer = "Figures are rations now, and when untouched. Rings A, B and C are 1, 2 and 3 h away."

	d.Attach = func() (reply.File, error) {
		png, err := picture.Camp(views, s.Day)
		return reply.File{Name: "camp-map.png", Description: "The camp's 37 areas as hexes. The message gives the state of each.", Data: png}, err
	}
	return d, nil
}

func outlookLine(mouths int, outlook rules.Outlook) text.Text {
	fed := text.Count(mouths, "mouth")
	switch {
	case mouths == 0:
		return "There is nobody to feed yet."
	case outlook.Days == rules.LongStay:
		return text.Format("The camp should feed %s for **a year or more**.", fed)
	case outlook.Days == 0 && outlook.ShortOfHands:
		return text.Format("The camp **cannot feed** %s for a day. There is food, but too few hands to fetch it: find more, or move on to richer land.", fed)
	case outlook.Days == 0:
		return text.Format("The camp **cannot feed** %s for a day. The land has run out, so move on.", fed)
	}
	return text.Format("The camp should feed %s for **about %s**. Then %s.", fed, text.Count(outlook.Days, "day"),
		text.IfElse(outlook.ShortOfHands, "hands run short, as the walks grow long: move on, or find more hands", "the land runs out"))
}

func stayProvisos(s *rules.Scene, party []*rules.Character) (provisos []string) {
	if slices.ContainsFunc(party, func(ch *rules.Character) bool { return ch.Today.Worked() }) {
		provisos = append(provisos, "counting from tomorrow")
	}
	if slices.ContainsFunc(party, func(ch *rules.Character) bool { return s.Doubts(ch) != rules.Doubts{} }) {
		provisos = append(provisos, "if untested food is eaten too")
	}
	return provisos
}
