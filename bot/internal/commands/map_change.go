package commands

import (
	"forager/bot/internal/limit"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// changeMap makes a change, and then puts each party in the region that its hex now
// has, with its camp. It tells of those whose hex is gone.
func changeMap(c *route.Call, change func()) (notes []text.Text) {
	layout, were := c.Ledger.MapLayout, slice.Map(c.Ledger.Parties(), (*storage.Ledger).Whereabouts)
	change()
	for i, l := range c.Ledger.Parties() {
		j, a := l.Journey(), l.Atlas(limit.Regions)
		if j == nil {
			continue
		}
		if j.Refit(a, l.MapLayout != layout) {
			notes = append(notes, text.Format("**%s is stranded:** %s. `/travel` with `now:true` puts it back.", text.IfElse(l.Split, l.PartyName, "The party"), barrierAt(a, j.At)))
		}
		if tile, _ := a.Tile(j.At); j.OnMap {
			to := l.Whereabouts()
			if to.Region = a.RegionOf(tile); to.Camp != 0 {
				camp := rules.Camp{ID: to.Camp, Name: to.CampName}
				settleCamp(l, &camp, to.Region, j.At)
				to.CampName = camp.Name
			}
			if were[i].EndsSearches(to) {
				l.LapseSearches()
				l.MoveTo(to)
			}
		}
		l.SaveJourney(j)
	}
	return text.Few(notes, text.LongestSeries)
}
