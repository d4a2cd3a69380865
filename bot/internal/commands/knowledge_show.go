package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

func knowledgeShowCommand() route.Command {
	return route.Command{
		Path:        "knowledge show",
		Description: "See what a character knows to be safe, and how they learned it",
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
			return nil, c.Stale(characterGone)
		}
	} else if ch == nil {
		return noCharacter(), nil
	}
	var known, tasted []text.Text
	for _, k := range c.Ledger.Knowledge(ch.ID) {
		if !k.Safe {
			tasted = append(tasted, text.Format("%s · tasted, but not known to be safe", k.Food))
			continue
		}
		how := string(k.Lesson.How) + text.If(k.Lesson.How == rules.Taught, " by "+string(k.Lesson.Teacher))
		known = append(known, text.Format("**%s** · %s%s, day %s", k.Food, how, text.If(k.Lesson.Region != "", " in "+k.Lesson.Region), text.Number(k.Lesson.Day)))
	}
	d := reply.New(reply.Neutral, "%s knows %s", ch.Name, text.IfElse(known == nil, "no food yet", text.Count(len(known), "food")))
	if d.Facts.Character = ch.Name; known == nil {
		known = []text.Text{"A food is learned by eating it unharmed, or from a companion."}
	}
	return c.Page(d, slices.Values(append(known, tasted...)), int64(ch.ID)), nil
}
