package commands

import (
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var whichCharacterOption = nameOption("name", "Which character").Required().Completed(route.Among(playableNames))

// enlist saves a character who is new to the campaign, or to their player.
func enlist(c *route.Call, ch *rules.Character) error {
	others := slice.Filter(append(c.Ledger.Characters(), c.Ledger.Elsewhere()...), func(other *rules.Character) bool { return other.ID != ch.ID })
	if len(others) >= limit.Characters {
		return reply.Refusef("The campaign has reached the limit of %s. Make room with `/character remove`.", text.Count(limit.Characters, "character"))
	}
	theirs := slice.Filter(others, func(other *rules.Character) bool { return other.Owner == ch.Owner })
	// A GM's characters include the whole supporting cast.
	if len(theirs) >= limit.PlayerCharacters && !playedByGM(c)(ch) {
		return reply.Refusef("%s has reached the limit of %s for one player. Make room with `/character remove`.",
			text.Mention(ch.Owner), text.Count(limit.PlayerCharacters, "character"))
	}
	isNew := ch.ID == 0
	c.Ledger.SaveSheet(ch)
	if isNew {
		changeSkins(c.Ledger, func(skins *rules.Skins) { skins.Admit(c.Ledger.House, ch) })
	}
	return nil
}

func playedByGM(c *route.Call) func(*rules.Character) bool {
	gms := slice.Filter(append(c.Ledger.GMs(), c.Ledger.RoleGMs()...), func(user rules.UserID) bool { return user != c.Caller.ID })
	if c.IsGM() {
		gms = append(gms, c.Caller.ID)
	}
	return func(ch *rules.Character) bool { return slices.Contains(gms, ch.Owner) }
}
