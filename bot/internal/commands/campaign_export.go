package commands

import (
	"forager/bot/internal/campaignfile"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
)

func campaignExportCommand() route.Command {
	return route.Command{
		Path:        "campaign export",
		Description: "Get the whole campaign as a file",
		Details:     "It holds all but the log, secrets too.",
		Topic:       refereeing,
		Action: route.Action{Who: route.GMs, Needs: aCampaign, Private: true, Run: func(c *route.Call) (*reply.Draft, error) {
			file := campaignfile.Export(c.Ledger)
			d := reply.New(reply.Neutral, "The campaign's file").Note(fileSummary(file))
			d.Notef("It holds the secrets, so keep it from players. `/campaign import` restores it, here or anywhere.")
			d.Attach = func() (reply.File, error) {
				name, data, err := file.Encode()
				if err != nil {
					return reply.File{}, reply.Refusef("%s", text.OfError(err))
				}
				return reply.File{Name: name, Data: data}, nil
			}
			return d, nil
		}},
	}
}
