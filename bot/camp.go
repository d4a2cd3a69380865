package bot

import (
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/slice"
	"forager/bot/internal/spelling"
	"forager/bot/internal/text"
	"forager/rules"
)

var (
	campNameOption   = nameOption("name", "The camp's name. One used before in this region returns there").required().completed(among(campNames))
	surveyAreaOption = areaOption.required()
)

func campNames(c *call) []rules.Name {
	return slice.Map(c.Camps(c.Region.ID), func(camp rules.Camp) rules.Name { return camp.Name })
}

func campMakeCommand() command {
	return command{
		path:        "camp make",
		description: "Make camp, or return to an old one",
		details:     "From now on the land within 9 miles is remembered. Open searches end.",
		example:     "name:Dungeon Door",
		topic:       camping,
		options:     []parameter{campNameOption},
		action:      action{who: gms, writes: true, run: makeCamp},
	}
}

func makeCamp(c *call) (*draft, error) {
	name, camps := campNameOption.of(c), c.Camps(c.Region.ID)
	at := slices.IndexFunc(camps, func(camp rules.Camp) bool { return camp.Name.Key() == name.Key() })
	s := c.landScene(campArea)
	var d *draft
	switch {
	case at >= 0 && camps[at].ID == c.Camp:
		return nil, refusef("The party is already camped at **%s**. `/camp map` shows its land.", c.CampName)
	case at >= 0:
		s.Camp = &camps[at]
		c.LoadAreas(s.Camp, campArea)
		d = titledf(Good, "The party returns to %s", s.Camp.Name)
	case c.CampCount() >= limit.Camps:
		return nil, refusef("The campaign has reached the limit of %s. Return to one, or remove a region and its camps with `/region remove`.", text.Count(limit.Camps, "camp"))
	default:
		d = titledf(Good, "The party makes camp at %s", name)
		if meant, near := spelling.Nearest(string(name), campNames(c)); near {
			d.asidef("This is new land. If you meant **%s**, `/undo` takes this back.", meant)
		}
		s.MakeCamp(name)
		c.saveLand(s)
	}
	view := s.View(campArea)
	d.tell(stockLine(view), nodesLine(s.Camp.Areas[campArea].Nodes)).aside(c.diceOf("")...)
	d.facts = areaFacts(s, view)
	c.move(d, c.Region, s.Camp)
	return d.asidef("`/harvest` works the land around, and `/camp map` shows it."), nil
}

func areaFacts(s *rules.Scene, v rules.AreaView) facts {
	return facts{Area: v.ID.String(), Nodes: new(len(s.Camp.Areas[v.ID].Nodes)), Stock: &v.Stock}
}

// move takes the party to a region, and to a camp there or none.
func (c *call) move(d *draft, region rules.Region, camp *rules.Camp) {
	if c.Camp != 0 {
		d.tellf("**%s** is left behind, and its land remembered.", c.CampName)
	}
	if c.LapseSearches() > 0 {
		d.tellf("Open searches end, and uncaught game is gone.")
	}
	c.Region, c.Camp, c.CampName = region, 0, ""
	if camp != nil {
		c.Camp, c.CampName = camp.ID, camp.Name
	}
	c.Moves++
	c.SaveParty()
}

func campBreakCommand() command {
	return command{
		path:        "camp break",
		description: "Leave the camp",
		details:     "Its land is remembered, and regrows while the party is away.",
		topic:       camping,
		action: action{who: gms, writes: true, run: func(c *call) (*draft, error) {
			if c.Camp == 0 {
				return nil, refusef("The party is not in camp. `/camp make` makes one.")
			}
			d := titledf(Neutral, "The party breaks camp")
			c.move(d, c.Region, nil)
			return d, nil
		}},
	}
}

func campSurveyCommand() command {
	return command{
		path:        "camp survey",
		description: "Walk out to see what an area holds",
		details:     "It costs the walk there and back: 2 hours for ring A, 4 for B and 6 for C.",
		example:     "area:B3",
		topic:       camping,
		options:     []parameter{surveyAreaOption, actorOption},
		action:      action{needs: aCamp, writes: true, run: survey},
	}
}

func survey(c *call) (*draft, error) {
	ch, err := c.actor(actorOption.of(c))
	if err != nil {
		return nil, err
	}
	id := surveyAreaOption.of(c)
	s := c.landScene(id)
	if err := s.Survey(ch, id); err != nil {
		return nil, c.obstructed(ch, err)
	}
	c.SavePlay(ch)
	c.saveLand(s)

	view := s.View(id)
	d := titledf(Neutral, "%s surveys %s", ch.Name, id)
	d.tell(stockLine(view), nodesLine(s.Camp.Areas[id].Nodes)).aside(c.diceOf(ch.Name)...)
	d.Footer, d.facts = c.clock(id.Walk(), ch), areaFacts(s, view)
	d.facts.Character, d.facts.Minutes = ch.Name, new(id.Walk())
	return c.atDusk(d, ch, 1), nil
}
