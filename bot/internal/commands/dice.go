package commands

import (
	"cmp"
	"fmt"
	"slices"

	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

const rollsInLine = 6

// rollLines writes dice as they fell, with a new line for each new roller.
func rollLines(record rules.Record) (lines []text.Text) {
	for rolls := record.Rolls; len(rolls) > 0; {
		n := 1
		for n < min(len(rolls), rollsInLine) && rolls[n].By == rolls[0].By {
			n++
		}
		by := text.If(rolls[0].By != "", rolls[0].By+": ")
		lines, rolls = append(lines, text.Format("🎲 %s%s", by, text.Dotted(slice.Map(rolls[:n], rollWords)...))), rolls[n:]
	}
	if record.Omitted > 0 {
		lines = append(lines, text.Format("🎲 and %s more", text.Count(record.Omitted, "roll")))
	}
	return lines
}

// rollWords writes "search 3 +2 time spent = 5".
func rollWords(roll rules.Roll) string {
	words := fmt.Sprintf("%s %d", roll.Die, roll.Face) + text.If(roll.ByHand, " (by hand)")
	if len(roll.Modifiers) > 0 {
		words += " " + modifierWords(roll.Modifiers) + " = " + text.Number(roll.Total())
	}
	return words + text.If(roll.For != "", " for "+string(roll.For))
}

func modifierWords(modifiers []rules.Modifier) string {
	return text.Join(slice.Map(modifiers, func(m rules.Modifier) string { return text.Signed(m.Value) + " " + m.Reason }), " ")
}

// plainDice are what replies call the dice that the log calls by the rules' terms.
var plainDice = map[rules.Die]rules.Die{rules.BountyDie: "extra", rules.NodesDie: "land"}

// diceOf is the line of a reply that shows a character's open dice, if they
// rolled any. Draws from a list speak for themselves, and are left to the log.
func diceOf(c *route.Call, name rules.Name) []text.Text {
	draws := []rules.Die{rules.FoodDie, rules.AnimalDie, rules.EncounterDie, rules.SymptomDie}
	rolls := slice.Filter(c.Dice.Seen().Rolls, func(r rules.Roll) bool { return r.By == name && !slices.Contains(draws, r.Die) })
	if rolls == nil {
		return nil
	}
	words := slice.Map(slice.Head(rolls, 2*rollsInLine), func(r rules.Roll) string {
		r.Die = cmp.Or(plainDice[r.Die], r.Die)
		return rollWords(r)
	})
	return []text.Text{text.Format("🎲 %s%s", text.Dotted(words...), text.If(len(words) < len(rolls), " …"))}
}
