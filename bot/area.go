package bot

import (
	"cmp"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var areaOption = textOption("area", "camp, A1 to A6, B1 to B12, or C1 to C18", func(typed string) (rules.AreaID, error) {
	id, ok := rules.ParseArea(typed)
	if !ok {
		return 0, refusef("There is no area %s. They are `camp`, `A1` to `A6`, `B1` to `B12` and `C1` to `C18`; `/camp map` shows them.", text.Quote(typed))
	}
	return id, nil
}).completed(func(c *call, typed string) []Suggestion {
	if c.Camp == 0 {
		return nil
	}
	views := areaViews(c.campScene(allAreas))
	return matching(slice.Map(views[:], func(v rules.AreaView) Suggestion {
		return Suggestion{text.Dotted(v.ID.String(), standing(v), pick(v.ID > 0, v.ID.Walk().String()+" there and back", "")), v.ID.String()}
	}), typed)
})

func areaViews(s *rules.Scene) (views [rules.AreaCount]rules.AreaView) {
	for id := range views {
		views[id] = s.View(rules.AreaID(id))
	}
	return views
}

func areaName(id rules.AreaID) Text { return Code.In(id.String()) }

// standing is an area's state in a few words.
func standing(v rules.AreaView) string {
	switch v.Condition {
	case rules.Unvisited:
		return "unvisited"
	case rules.Empty:
		return "nothing grows"
	case rules.Stripped:
		return "stripped for " + text.Count(v.RecoversIn, "day")
	default:
		return text.Number(v.Stock) + " of " + text.Count(v.Full, "ration") + " left"
	}
}

func stockLine(v rules.AreaView) Text {
	switch v.Condition {
	case rules.Empty:
		return text.Format("Stock at %s: none", areaName(v.ID))
	case rules.Stripped:
		return text.Format("The land at %s is **stripped**, and needs %s to recover.", areaName(v.ID), text.Count(v.RecoversIn, "day"))
	default:
		return text.Format("Stock at %s: %d of %s", areaName(v.ID), v.Stock, text.Count(v.Full, "ration"))
	}
}

// nodesLine names each node for its place, or for its food if it has none.
func nodesLine(nodes []rules.Food) Text {
	if len(nodes) == 0 {
		return "No nodes: nothing to eat grows here."
	}
	places := slice.Map(nodes, func(node rules.Food) rules.Name { return cmp.Or(node.Place, node.Name) })
	return text.Format("%s: %s", text.Count(len(nodes), "node"), text.Join(text.Tally(places), ", "))
}
