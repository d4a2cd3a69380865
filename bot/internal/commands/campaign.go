package commands

import (
	"forager/bot/internal/campaignfile"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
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
