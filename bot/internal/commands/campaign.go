package commands

import (
	"slices"

	"forager/bot/internal/campaignfile"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/rules"
)

const ignoreToKeep = "Nothing changes unless you confirm"

func whichCampaign(c *route.Call) string {
	if c.Elsewhere() {
		return "campaign " + campaignNumber(c.Ledger)
	}
	return text.IfElse(c.InParentsCampaign(), "the campaign of this thread's channel", "this campaign")
}

func fileSummary(file *campaignfile.File) text.Text {
	s := file.Summary()
	return text.Text(text.Dotted("Day "+text.Number(s.Day), text.Count(s.Characters, "character"), text.Count(s.Regions, "region"),
		text.Count(s.Camps, "camp"), text.Count(s.Rations, "ration"), text.If(s.Foods > 0, text.Count(s.Foods, "food")+" of its own")))
}

// noteEveryParty says that a question concerns more than this channel's party.
func noteEveryParty(c *route.Call, d *reply.Draft) {
	if c.Ledger.Split {
		noteParties(d, "That is every party", namesOfParties(c.Ledger.Parties()))
	}
}

func noteParties(d *reply.Draft, lead string, names []rules.Name) {
	const inALine = 25
	for some := range slices.Chunk(names, inALine) {
		d.Notef("%s: **%s**", lead, text.Join(some, ", "))
		lead = "And"
	}
}
