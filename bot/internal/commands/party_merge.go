package commands

import (
	"cmp"
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
	"forager/storage"
)

var (
	intoOption   = partyNameOption("into", "The party that takes it in").Required()
	endingOption = partyNameOption("party", "The party that ends. Default: this channel's")
)

func partyMergeCommand() route.Command {
	return route.Command{
		Path:        "party merge",
		Description: "End a party, and give all that it has to another",
		Details:     "Its characters, larder and followers go to the party named, which takes the later of their two days. `/undo` in that party's channel takes it back. The log of the party that ends is no longer shown.",
		Example:     "into:Main party:Scouts",
		Topic:       parties,
		Params:      []route.Parameter{intoOption, endingOption},
		Action:      route.Action{Who: route.GMs, Writes: true, Run: mergeParties},
	}
}

func mergeParties(c *route.Call) (*reply.Draft, error) {
	reachPartysCampaign(c, endingOption.Of(c))
	if err := aCampaign(c); err != nil {
		return nil, err
	} else if !c.IsGM() {
		return nil, c.OnlyGMs("do that")
	}
	here := c.Ledger
	into, err := partyNamed(c, intoOption.Of(c))
	ending, endingErr := partyNamed(c, cmp.Or(endingOption.Of(c), here.PartyName))
	if err := cmp.Or(err, endingErr); err != nil {
		return nil, err
	} else if into.PartyID == ending.PartyID {
		return nil, reply.Refusef("**%s** cannot merge into itself. Name the other as `into`, or as `party`.", into.PartyName)
	}

	s, party, from, joining := into.Scene(c.Dice), into.Party(), ending.Scene(c.Dice), ending.Party()
	s.Skins, from.Skins = into.Skins(), ending.Skins()
	rations := party.Larder.Rations() + joining.Larder.Rations()
	if err := s.Absorb(party, from, joining); err != nil {
		return nil, reply.Refusef("Together they would have %s. Part with some first.", err)
	}
	if ending.Whereabouts().EndsSearches(into.Whereabouts()) {
		ending.LapseSearches()
	}
	for _, ch := range joining.Characters {
		into.Admit(ch)
	}
	behind := slices.MinFunc([]*storage.Ledger{into, ending}, func(a, b *storage.Ledger) int { return int(a.Day - b.Day) })
	skipped := int(s.Day - behind.Day)
	if s.Day != into.Day {
		into.Dawn = dawnOf(c)
	}
	into.House.Followers = s.House.Followers
	into.SaveDays(s, party)
	ending.EndParty(into)
	c.Enter(into)

	d := reply.New(reply.Good, "%s merges into %s", ending.PartyName, into.PartyName).Event(partyRoll(into))
	if skipped > 0 {
		d.Eventf("%s skips %s, with no meals eaten.", behind.PartyName, text.Count(skipped, "day"))
	}
	if at := c.Request.Place.Channel; at == into.Channel || at == ending.Channel { // elsewhere, its readers may be in neither
		spoiled := rations - party.Larder.Rations()
		d.Event(text.Dotted(larderSummary(into.Larder(), mouths(c)), text.If(spoiled > 0, text.Format("%s spoiled", text.Count(spoiled, "ration")))))
		d.Event(waterSummary(into.House, into.Skins())...)
	}
	if here.PartyID != into.PartyID && into.Channel != "" && into.Channel != c.Request.Place.Channel {
		d.Notef("Play goes on in %s.", text.ChannelMention.In(string(into.Channel)))
	}
	d.Facts = reply.Facts{Party: into.PartyName, Day: into.Day}
	return d, nil
}
