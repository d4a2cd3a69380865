package bot

import (
	"fmt"
	"slices"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

const rollsInLine = 6

// rollLines writes dice as they fell, with a new line for each new roller.
func rollLines(record rules.Record) []Text {
	var lines []Text
	for rolls := record.Rolls; len(rolls) > 0; {
		n := 1
		for n < min(len(rolls), rollsInLine) && rolls[n].By == rolls[0].By {
			n++
		}
		by := pick(rolls[0].By == "", "", rolls[0].By+": ")
		lines, rolls = append(lines, text.Format("🎲 %s%s", by, text.Dotted(slice.Map(rolls[:n], rollWords)...))), rolls[n:]
	}
	if record.Omitted > 0 {
		lines = append(lines, text.Format("🎲 and %s more", text.Count(record.Omitted, "roll")))
	}
	return lines
}

// rollWords writes "search 3 +2 time spent = 5".
func rollWords(roll rules.Roll) string {
	words := fmt.Sprintf("%s %d", roll.Die, roll.Face)
	if roll.ByHand {
		words += " (by hand)"
	}
	if len(roll.Modifiers) > 0 {
		words += " " + modifierWords(roll.Modifiers) + " = " + text.Number(roll.Total())
	}
	if roll.For != "" {
		words += " for " + string(roll.For)
	}
	return words
}

func modifierWords(modifiers []rules.Modifier) string {
	return text.Join(slice.Map(modifiers, func(m rules.Modifier) string { return text.Signed(m.Value) + " " + m.Reason }), " ")
}

// diceOf is the line of a reply that shows a character's open dice, if they
// rolled any. Draws from a list speak for themselves, and are left to the log.
func (c *call) diceOf(name rules.Name) []Text {
	draws := []rules.Die{rules.FoodDie, rules.AnimalDie, rules.EncounterDie, rules.SymptomDie}
	var words []string
	for _, roll := range c.dice.Seen().Rolls {
		if roll.By == name && !slices.Contains(draws, roll.Die) {
			words = append(words, rollWords(roll))
		}
	}
	if words == nil {
		return nil
	}
	return []Text{text.Format("🎲 %s", text.Dotted(words...))}
}
