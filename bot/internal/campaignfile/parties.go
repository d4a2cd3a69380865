package campaignfile

import (
	"cmp"
	"maps"
	"slices"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

// A band is all that one party has. The party that made the export has these fields
// at the top of the file instead, but for its followers, which are in house_rules.
type band struct {
	Day              rules.Day `json:"day"`
	Party            party     `json:"party"`
	Followers        int       `json:"followers"`
	ActiveCharacters []choice  `json:"active_characters"`
	Larder           []batch   `json:"larder"`
	Water            []drinks  `json:"water,omitzero"`
}

// firstParty is the name of a party that the file does not name.
const firstParty rules.Name = "Main"

func (c *campaign) bands() []band {
	return append([]band{{c.Day, c.Party, c.HouseRules.Followers, c.ActiveCharacters, c.Larder, c.Water}}, c.OtherParties...)
}

func (c *campaign) setBands(bands []band) {
	b := bands[0]
	c.Day, c.Party, c.HouseRules.Followers, c.ActiveCharacters, c.Larder, c.Water = b.Day, b.Party, b.Followers, b.ActiveCharacters, b.Larder, b.Water
	c.OtherParties = append([]band(nil), bands[1:]...)
}

func (p party) name() rules.Name { return cmp.Or(p.Name, firstParty) }

// exportParties writes the ledger's party first, and the characters oldest first.
func (c *campaign) exportParties(l *storage.Ledger) {
	var bands []band
	characters := map[rules.CharacterID]character{}
	for _, p := range slice.Distinct(append([]*storage.Ledger{l}, l.Parties()...)) {
		members, searches := p.Characters(), p.Searches()
		for _, ch := range members {
			f := exportCharacter(ch, l.Knowledge(ch.ID), searches[ch.ID])
			f.Party = text.If(p != l, p.PartyName)
			characters[ch.ID] = f
		}
		bands = append(bands, exportBand(p, members))
	}
	c.setBands(bands)
	c.Characters = slice.Map(slices.Sorted(maps.Keys(characters)), func(id rules.CharacterID) character { return characters[id] })
}

func exportBand(l *storage.Ledger, members []*rules.Character) band {
	b := band{
		Day: l.Day, Followers: l.House.Followers, ActiveCharacters: exportChoices(l.ActiveCharacters(), members),
		Party: party{
			Name: text.If(l.Split || l.PartyName != firstParty, l.PartyName), Region: l.Region.Name, Camp: l.CampName, Journey: exportJourney(l.Journey()),
			FollowersHungryDays: l.FollowersHungryDays, FollowersThirstyDays: l.FollowersThirstyDays,
		},
		Larder: slice.Map(l.Larder(), func(b rules.Batch) batch {
			return batch{b.Food, b.Kind, b.Rations, b.Label, b.Day, b.Bought, reveal(b.Danger)}
		}),
	}
	if skins := l.Skins(); skins != nil {
		b.Water = slice.Map(skins.Batches, func(b rules.Batch) drinks { return drinks{b.Rations, b.Label, b.Day, reveal(b.Danger)} })
	}
	return b
}

// restoreParties comes after the regions.
func (c *campaign) restoreParties(first *storage.Ledger) {
	bands, parties := c.bands(), map[rules.Key]*storage.Ledger{"": first}
	first.NameParty(c.Party.name())
	for i, b := range bands {
		l := first
		if i > 0 {
			l = first.StartParty(b.Party.Name, "", 1)
		}
		b.restore(l)
		parties[l.PartyName.Key()] = l
	}
	ids := map[rules.Key]rules.CharacterID{}
	for _, ch := range c.Characters {
		ids[ch.Name.Key()] = ch.restore(parties[ch.Party.Key()])
	}
	for _, b := range bands {
		for _, active := range b.ActiveCharacters {
			parties[b.Party.name().Key()].SetActiveCharacter(active.User, ids[active.Character.Key()])
		}
	}
}

func (b band) restore(l *storage.Ledger) {
	var at rules.Whereabouts
	at.Region, _ = l.RegionNamed(b.Party.Region)
	for _, camp := range l.Camps(at.Region.ID) {
		if camp.Name.Key() == b.Party.Camp.Key() {
			at.Camp, at.CampName = camp.ID, camp.Name
		}
	}
	l.Day, l.House.Followers, l.FollowersHungryDays, l.FollowersThirstyDays = b.Day, b.Followers, b.Party.FollowersHungryDays, b.Party.FollowersThirstyDays
	l.MoveTo(at)
	l.SaveJourney(b.Party.Journey.restored())
	for _, b := range b.Larder {
		l.AddBatch(&rules.Batch{
			Food: b.Food, Kind: b.Kind, Rations: b.Rations, Label: b.Label, Day: b.Day, Bought: b.Bought, Danger: conceal(b.DangerTotal),
		})
	}
	l.SaveSkins(&rules.Skins{Batches: slice.Map(b.Water, func(w drinks) rules.Batch {
		return rules.Batch{Rations: w.Drinks, Label: w.Label, Day: w.Day, Danger: conceal(w.DangerTotal)}
	})})
}
