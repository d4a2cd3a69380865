package commands

import (
	"cmp"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var areaOption = route.Text("area", "camp, A1 to A6, B1 to B12, or C1 to C18", func(typed string) (rules.AreaID, error) {
	id, ok := rules.ParseArea(typed)
	if !ok {
		return 0, reply.Refusef("There is no area %s. They are `camp`, `A1` to `A6`, `B1` to `B12` and `C1` to `C18`; `/camp map` shows them.", text.Quote(typed))
	}
	return id, nil
}).Completed(func(c *route.Call, typed string) []route.Suggestion {
	if c.Ledger.Camp == 0 {
		return nil
	}
	views := areaViews(c.Ledger.Scene(nil))
	return route.Matching(slice.Map(views[:], func(v rules.AreaView) route.Suggestion {
		walk := text.If(v.ID > 0, v.ID.Walk().String()+" there and back")
		return route.Suggestion{Label: text.Dotted(v.ID.String(), areaState(v), walk), Value: v.ID.String()}
	}), typed)
})

func areaViews(s *rules.Scene) (views [rules.AreaCount]rules.AreaView) {
	for id := range views {
		views[id] = s.View(rules.AreaID(id))
	}
	return views
}

func areaState(v rules.AreaView) string {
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

// describeArea tells what someone sees on arriving in an area.
func describeArea(d *reply.Draft, s *rules.Scene, id rules.AreaID) *reply.Draft {
	view, nodes := s.View(id), s.Camp.Area(id).Nodes
	d.Facts = reply.Facts{Area: id.String(), Nodes: new(len(nodes)), Stock: &view.Stock}
	return d.Event(stockLine(view), nodesLine(nodes))
}

func stockLine(v rules.AreaView) text.Text {
	switch v.Condition {
	case rules.Empty:
		return text.Format("Food at `%s`: none", v.ID)
	case rules.Stripped:
		return text.Format("The land at `%s` is **stripped**, and needs %s to recover.", v.ID, text.Count(v.RecoversIn, "day"))
	default:
		return text.Format("Food at `%s`: %d of %s", v.ID, v.Stock, text.Count(v.Full, "ration"))
	}
}

// nodesLine names each node for its place, or for its food if it has none.
func nodesLine(nodes []rules.Food) text.Text {
	if len(nodes) == 0 {
		return "Nothing to eat grows here."
	}
	places := slice.Map(nodes, func(node rules.Food) rules.Name { return cmp.Or(node.Place, node.Name) })
	return text.Format("Here: %s", text.Join(text.Tally(places), ", "))
}
