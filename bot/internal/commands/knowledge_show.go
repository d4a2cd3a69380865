package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

func knowledgeShowCommand() route.Command {
	return route.Command{
		Path:        "knowledge show",
		Description: "See a character's field journal: the foods that they know to be safe",
		Topic:       eating,
		Params:      []route.Parameter{subjectOption},
		Action:      route.Action{Needs: aCampaign, Paged: true, Run: showKnowledge},
	}
}

func showKnowledge(c *route.Call) (*reply.Draft, error) {
	ch, err := anyCharacter(c, subjectOption.Of(c))
	if err != nil {
		return nil, err
	}
	if c.Pressed() {
		if ch = c.Ledger.Character(rules.CharacterID(c.PageSubject())); ch == nil {
			return nil, c.Stale(characterGone(c))
		}
	} else if ch == nil {
		return noCharacter(c), nil
	}
	met := c.Ledger.Knowledge(ch.ID)
	known := slice.Filter(met, func(k rules.Knowledge) bool { return k.Safe })
	d := reply.New(reply.Neutral, "%s knows %s", ch.Name, text.IfElse(known == nil, "no food yet", text.Count(len(known), "food")))
	d.Facts.Character = ch.Name
	d.Footer = text.If(len(met) > len(known), text.Count(len(met)-len(known), "food")+" tasted, but not known to be safe")
	lines := fieldJournal(c, known)
	if known == nil {
		lines = append(lines, "A food is learned by eating it unharmed, or from a companion.")
	}
	return c.Page(d, slices.Values(lines), int64(ch.ID)), nil
}

// fieldJournal goes by terrain, the party's first, and enters each food once. The
// table reads it, so it has only terrains that players know of, whoever asks.
func fieldJournal(c *route.Call, known []rules.Knowledge) (lines []text.Text) {
	byKey, listed := map[rules.Key]rules.Knowledge{}, map[rules.Name]bool{}
	for _, k := range known {
		byKey[k.Food.Key()] = k
	}
	chapter := func(heading text.Text, entries []text.Text) {
		lines = slices.Concat(lines, slice.Head([]text.Text{""}, len(lines)), []text.Text{heading}, entries)
	}
	for i, table := range foodTables(c, slice.Distinct(slices.Concat([]rules.Terrain{terrainHere(c)}, terrainsInUse(c, false), rules.Terrains()))...) {
		learnable, count := slice.Filter(table.Foods, func(f rules.Food) bool { return f.Kind.Foraged() }), 0
		var entries []text.Text
		for _, food := range learnable {
			if k, is := byKey[food.Name.Key()]; is {
				if count++; !listed[k.Food] {
					entries, listed[k.Food] = append(entries, journalEntry(k, food.Note)), true
				}
			}
		}
		if entries != nil || i == 0 && learnable != nil {
			chapter(text.Format("**%s** · %s of %s known", table.Terrain.Name(), text.Number(count), text.Number(len(learnable))), entries)
		}
	}
	if rest := slice.Filter(known, func(k rules.Knowledge) bool { return !listed[k.Food] }); rest != nil {
		chapter(bold("Elsewhere"), slice.Map(rest, func(k rules.Knowledge) text.Text { return journalEntry(k, "") }))
	}
	return lines
}

func journalEntry(k rules.Knowledge, note string) text.Text {
	how := string(k.Lesson.How) + text.If(k.Lesson.How == rules.Taught, " by "+string(k.Lesson.Teacher))
	entry := text.Format("%s · %s%s, day %s", k.Food, how, text.If(k.Lesson.Region != "", " in "+k.Lesson.Region), text.Number(k.Lesson.Day))
	return entry + text.If(note != "", "\n"+text.Italic.In(note))
}
