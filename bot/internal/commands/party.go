package commands

import (
	"cmp"
	"strings"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// A campaign has one party until /party start, and until then nothing names it.

func partyNameOption(name, description string) route.Param[rules.Name] {
	return newNameOption(name, description).Completed(route.Among(func(c *route.Call) []rules.Name {
		if c.Ledger == nil || !c.Ledger.Split {
			return nil
		}
		return namesOfParties(c.Ledger.Parties())
	}))
}

func namesOfParties(parties []*storage.Ledger) []rules.Name {
	return slice.Map(parties, func(l *storage.Ledger) rules.Name { return l.PartyName })
}

// partyNamed takes a party's name or, failing that, its channel's.
func partyNamed(c *route.Call, name rules.Name) (*storage.Ledger, error) {
	if l := c.Ledger.PartyNamed(name); l != nil {
		return l, nil
	} else if l := c.Tx.Ledger(storage.ChannelID(strings.ToLower(strings.Trim(string(name), "<#>")))); l != nil && l.ID == c.Ledger.ID {
		return l, nil
	}
	return nil, reply.Refusef("There is no party called %s. %s", text.Quote(name), didYouMean(namesOfParties(c.Ledger.Parties()), name, "`/party list` shows them."))
}

// reachPartysCampaign serves a GM who is in a channel with no campaign, since the
// party's own may be gone. It enters the one campaign of theirs that has the party.
func reachPartysCampaign(c *route.Call, name rules.Name) {
	if c.Ledger != nil || name == "" {
		return
	}
	if found := slice.Filter(c.Overseen(), func(l *storage.Ledger) bool { return l.PartyNamed(name) != nil }); len(found) == 1 {
		c.Enter(found[0])
	}
}

// bringOver moves a character from their party to another.
func bringOver(ch *rules.Character, from, to *storage.Ledger) {
	if ch.Cross(from.Day, to.Day); from.Whereabouts().EndsSearches(to.Whereabouts()) {
		from.LapseSearchesOf(ch.ID)
	}
	to.Admit(ch)
}

// partyRoll is what anyone may know of a party.
func partyRoll(l *storage.Ledger) text.Text {
	members := slice.Map(l.Characters(), func(ch *rules.Character) string { return string(ch.Name) })
	return text.Dotted(text.Format("Day %s", text.Number(l.Day)), text.Text(cmp.Or(text.Series(members, "and"), "nobody")))
}
