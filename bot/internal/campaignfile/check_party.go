package campaignfile

import (
	"iter"
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/text"
	"forager/rules"
)

// eachBand yields each party with its place in the file, and keeps what is tidied.
func eachBand(p place, c *campaign) iter.Seq2[place, *band] {
	return func(yield func(place, *band) bool) {
		bands := c.bands()
		defer c.setBands(bands)
		if yield(p, &bands[0]) {
			each(p, "other_parties", bands[1:])(yield)
		}
	}
}

// parties checks who and where each is, and notes them for their characters.
func (k checker) parties(p place, c *campaign) {
	names := roster{}
	for p, b := range eachBand(p, c) {
		if len(names) == 0 {
			optionalName(p.in("party"), "name", &b.Party.Name)
			k.partyOf[""] = &b.Party
		} else {
			name(p.in("party"), "name", &b.Party.Name)
			within(p, "followers", b.Followers, rules.FollowersRange())
		}
		unique(p.in("party"), "name", b.Party.name(), names)
		k.partyOf[b.Party.name().Key()] = &b.Party
		k.whereabouts(p.in("party"), &b.Party, c.Regions)
		k.journey(p.in("party").in("journey"), &b.Party)
	}
}

// stores checks what each party holds, once the characters are known to be sound.
func (k checker) stores(p place, c *campaign) {
	partyOf := map[rules.Key]*party{}
	for _, ch := range c.Characters {
		partyOf[ch.Name.Key()] = k.partyOf[ch.Party.Key()]
	}
	for p, b := range eachBand(p, c) {
		users, here := roster{}, k.partyOf[b.Party.name().Key()]
		for p, c := range each(p, "active_characters", b.ActiveCharacters) {
			user(p, "user", &c.User)
			uniqueBy(p, "user", c.User, rules.Key(c.User), users)
			if name(p, "character", &c.Character); partyOf[c.Character.Key()] == nil {
				p.refuse("character", "is %s, but must name one of the file's characters.", text.Quote(c.Character))
			} else if partyOf[c.Character.Key()] != here {
				p.refuse("character", "is %s, who is in another party.", text.Quote(c.Character))
			}
		}
		for p, b := range each(p, "larder", b.Larder) {
			k.batch(p, b)
		}
		for p, w := range each(p, "water", b.Water) {
			if between(p, "drinks", w.Drinks, 1, limit.Drinks); c.HouseRules.WaterDays == 0 {
				p.refuse("", "is water, but house_rules.water_days is 0.")
			}
			k.day(p, "day", w.Day)
			checkSafety(p, &w.Label, w.DangerTotal, true)
		}
	}
}

func (k checker) whereabouts(p place, party *party, regions []region) {
	k.hunger(p, "followers_hungry_days", party.FollowersHungryDays)
	k.hunger(p, "followers_thirsty_days", party.FollowersThirstyDays)
	optionalName(p, "region", &party.Region)
	optionalName(p, "camp", &party.Camp)
	var here region
	if i := slices.IndexFunc(regions, func(r region) bool { return r.Name.Key() == party.Region.Key() }); i >= 0 {
		here = regions[i]
	}
	if party.Region != "" && !here.Visited {
		p.refuse("region", "is %s, but must name one of the file's visited regions.", text.Quote(party.Region))
	}
	if party.Camp != "" && !slices.ContainsFunc(here.Camps, func(c camp) bool { return c.Name.Key() == party.Camp.Key() }) {
		p.refuse("camp", "is %s, but must name a camp of the party's region.", text.Quote(party.Camp))
	}
}
