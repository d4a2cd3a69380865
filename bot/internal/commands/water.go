package commands

import (
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// Where water is not counted there are no skins, and nothing here says anything.

func skins(c *route.Call) error {
	if err := aCampaign(c); err != nil || c.Ledger.House.Water > 0 {
		return err
	}
	return reply.Refusef("This campaign does not count water. A GM turns that on with `/campaign rules water:3`, for three days' worth in the skins.")
}

func drinks(skins *rules.Skins) *int {
	if skins == nil {
		return nil
	}
	return new(skins.Batches.Rations())
}

func waterSummary(house rules.HouseRules, skins *rules.Skins) []text.Text {
	if skins == nil {
		return nil
	}
	line := text.Format("**Water:** %s", byLabel(skins.Batches))
	if drinkable := *drinks(skins) - rationsLabelled(skins.Batches, rules.Suspect); drinkable > 0 && skins.Capacity > 0 {
		line += text.Format(" · %s", lasting(drinkable, skins.Capacity/house.Water))
	}
	return []text.Text{line}
}

// waterFound adds a find of water to a reply.
func waterFound(d *reply.Draft, s *rules.Scene, ch *rules.Character, water *rules.Batch) {
	if water.Rations == 0 {
		d.Eventf("The skins have no room for water.")
		return
	}
	d.Eventf("%s of water, **%s**", text.Count(water.Rations, "drink"), water.Label)
	if d.Facts.Label == "" {
		if d.Facts.Label = water.Label; water.Label == rules.Untested {
			d.Notef("%s is not at home in %s, and may be mistaken.", ch.Name, s.Region.Terrain())
		}
	}
}

// changeSkins saves a change to the skins, if there are any.
func changeSkins(l *storage.Ledger, change func(*rules.Skins)) {
	if skins := l.Skins(); skins != nil {
		change(skins)
		l.SaveSkins(skins)
	}
}

// fitSkins follows a change of the house rule.
func fitSkins(l *storage.Ledger, was rules.HouseRules) {
	if l.House.Water == 0 {
		l.SaveSkins(&rules.Skins{})
	}
	changeSkins(l, func(skins *rules.Skins) { skins.Refit(was) })
}

// counted leaves out the searches that the house rules have put aside.
func counted(c *route.Call, searches []rules.Search) []rules.Search {
	s := c.Ledger.Scene(nil)
	return slice.Filter(searches, func(search rules.Search) bool {
		return s.ProcedureFor(search.Quarry) == rules.SimpleProcedure && (search.Quarry != rules.Water || s.House.Water > 0)
	})
}
