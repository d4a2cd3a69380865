package commands

import (
	"cmp"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var larderFoodOption = nameOption("food", "Which food").Completed(func(c *route.Call, typed string) []route.Suggestion {
	return route.Matching(slice.Map(c.Ledger.Larder().Piles(), func(p rules.Pile) route.Suggestion {
		return route.Suggestion{Label: text.Dotted(string(p.Food), string(p.Label), text.Count(p.Rations, "ration")), Value: string(p.Food)}
	}), typed)
})

// batchesOf lists the batches of a food, safest first. There is at least one.
func batchesOf(larder rules.Larder, food rules.Name) ([]*rules.Batch, error) {
	if batches := larder.Of(food); batches != nil {
		return batches, nil
	} else if len(larder) == 0 {
		return nil, reply.Refusef("The larder is empty. Find food with `/forage`, `/harvest` or `/hunt`.")
	}
	held := slice.Map(larder, func(b rules.Batch) rules.Name { return b.Food })
	return nil, reply.Refusef("The larder has no %s. %s", text.Quote(food), didYouMean(held, food, "`/larder show` lists what it has."))
}

func foodLine(food rules.Name, rations int, label rules.Label) text.Text {
	return text.Format("%s ×%s, **%s**", food, text.Number(rations), label)
}

func larderLeft(larder rules.Larder) string {
	return text.IfElse(larder.Rations() > 0, text.Count(larder.Rations(), "ration")+" left in the larder", "The larder is empty")
}

func rationsLabelled(larder rules.Larder, label rules.Label) int {
	return rules.Larder(slice.Filter(larder, func(b rules.Batch) bool { return b.Label == label })).Rations()
}

func byLabel(larder rules.Larder) string {
	var parts []string
	for _, label := range rules.Labels() {
		if n := rationsLabelled(larder, label); n > 0 {
			parts = append(parts, text.Number(n)+" "+string(label))
		}
	}
	return cmp.Or(text.Join(parts, ", "), "none")
}

func lasting(supply, mouths int) string {
	return text.IfElse(supply < mouths, "less than a day", text.Count(supply/mouths, "day")) + " for " + text.Count(mouths, "mouth")
}

// larderSummary gives the rations of each label, and how long the safe ones last.
func larderSummary(larder rules.Larder, mouths int) text.Text {
	line := text.Format("**Food:** %s", byLabel(larder))
	if safe := rationsLabelled(larder, rules.Safe); mouths > 0 && safe > 0 {
		line += text.Format(" · %s%s", text.If(safe < larder.Rations(), "the safe lasts "), lasting(safe, mouths))
	}
	return line
}

func mouths(c *route.Call) int { return c.Ledger.House.Mouths(c.Ledger.Characters()) }
