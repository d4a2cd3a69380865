package commands

import (
	"slices"
	"strings"

	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

var (
	newPartyOption = partyNameOption("name", "The party's name. That of an existing party moves it to this channel").Required()
	fromOption     = route.ID[storage.ChannelID]("from", "A channel of the campaign. Default: the one that this thread plays in", route.ChannelOption)
	leaversOption  = route.Text("characters", "Who comes along from there, with commas between", asTyped).Long(limit.HomesLength)
)

func partyStartCommand() route.Command {
	return route.Command{
		Path:        "party start",
		Description: "Give this channel or thread a party of its own, in the same world",
		Details: "It begins at the place and day of the party in `from`. Those who come along bring their share of its safe food. " +
			"Characters, what they know and the land are the campaign's; each party has its own day, larder and log.",
		Example: "name:Scouts characters:Wren, Tam",
		Topic:   parties,
		Params:  []route.Parameter{newPartyOption, fromOption, leaversOption},
		Action:  route.Action{Who: route.GMs, Writes: true, Run: startParty},
	}
}

func startParty(c *route.Call) (*reply.Draft, error) {
	name, place := newPartyOption.Of(c), c.Request.Place
	if err := reachOrigin(c, name); err != nil {
		return nil, err
	}
	origin := c.Ledger
	if known := origin.PartyNamed(name); known != nil && (origin.Split || leaversOption.Of(c) == "") {
		return moveParty(c, known)
	} else if known != nil {
		return nil, reply.Refusef("**%s** is what the first party will be called. Choose another `name`.", known.PartyName)
	} else if len(origin.Parties()) >= limit.Parties {
		return nil, reply.Refusef("The campaign has reached the limit of %d parties. End one with `/party merge`.", limit.Parties)
	}
	s, party := origin.Scene(c.Dice), origin.Party()
	leavers, err := namedLeavers(c, party.Characters)
	if err != nil {
		return nil, err
	}
	s.Skins = origin.Skins()
	food, water := s.ShareOut(party, leavers)
	origin.SaveLarder(party.Larder)
	origin.SaveSkins(s.Skins)

	started := origin.StartParty(name, place.Channel, dawnOf(c))
	if j := origin.Journey(); j != nil {
		started.SaveJourney(&rules.Journey{At: j.At, OnMap: j.OnMap})
	}
	for _, ch := range leavers {
		bringOver(ch, origin, started)
	}
	started.SaveLarder(food)
	started.SaveSkins(&rules.Skins{Batches: water})
	if leavers != nil {
		c.AlsoRecord(origin, reply.New(reply.Neutral, "%s %s with %s", text.Series(namesOf(leavers), "and"), text.Plural(len(leavers), "leaves", "leave"), name+text.If(food.Rations() > 0, rules.Name(", taking "+text.Count(food.Rations(), "ration")))))
	}
	c.Enter(started)

	d := reply.New(reply.Good, "%s sets out%s", name, text.If(started.Region.ID != 0, " in "+started.Region.Name)).Event(partyRoll(started))
	d.Event(larderSummary(food, mouths(c))).Event(waterSummary(started.House, started.Skins())...)
	d.Notef("Players bring a character here with `/party join`, and a GM ends the party with `/party merge`.")
	if !origin.Split {
		d.Notef("The party that stays is called **%s**.", origin.PartyName)
	}
	if d.Facts.Party = name; started.Region.ID == 0 {
		return d, nil
	}
	return offerMorning(c, d), nil
}

// reachOrigin enters the party that the new one is to come from.
func reachOrigin(c *route.Call, name rules.Name) error {
	if c.Ledger != nil && !c.InParentsCampaign() {
		return reply.Refusef("This channel has a party already. Type this in a thread, or in another channel.")
	}
	if from, given := fromOption.Given(c); given {
		origin := c.Tx.Ledger(from)
		if origin == nil || origin.Guild != c.Request.Place.Guild {
			return reply.Refusef("No campaign of this server is played in that channel. Give `from` a channel or thread that has a party of its own.")
		}
		c.Enter(origin)
	}
	switch reachPartysCampaign(c, name); {
	case c.Ledger == nil:
		return reply.Refusef("Which campaign is it for? Give one of its channels as `from`.")
	case !c.IsGM():
		return c.OnlyGMs("start a party in that campaign")
	}
	return nil
}

func moveParty(c *route.Call, party *storage.Ledger) (*reply.Draft, error) {
	if leaversOption.Of(c) != "" {
		return nil, reply.Refusef("There is already a party called **%s**. Choose another `name` or, to move that party here, leave out `characters`.", party.PartyName)
	}
	party.PlayIn(c.Request.Place.Channel)
	c.Enter(party)
	d := reply.New(reply.Neutral, "%s now plays here", party.PartyName).Event(partyRoll(party)).Notef("If you meant a new party, `/undo` takes this back.")
	d.Facts.Party = party.PartyName
	return d, nil
}

// namedLeavers reads the list. A name may have a comma in it, so the longest fits first.
func namedLeavers(c *route.Call, members []*rules.Character) (leavers []*rules.Character, err error) {
	byKey := map[rules.Key][]*rules.Character{limit.Everyone: rules.Present(members), "": nil}
	for _, ch := range members {
		byKey[ch.Name.Key()] = []*rules.Character{ch}
	}
	find := func(parts ...string) ([]*rules.Character, bool) {
		named, found := byKey[rules.Name(strings.Join(parts, ",")).Key()]
		return named, found
	}
	for parts := strings.Split(strings.ReplaceAll(leaversOption.Of(c), ";", ","), ","); len(parts) > 0; {
		n := min(len(parts), rules.MaxName/2)
		named, found := find(parts[:n]...)
		for ; !found && n > 1; named, found = find(parts[:n]...) {
			n--
		}
		if first, second, both := strings.Cut(" "+parts[0], " and "); !found && both {
			parts = slices.Concat([]string{first, second}, parts[1:])
			continue
		} else if !found {
			return nil, noSuchMember(c, rules.Name(strings.TrimSpace(parts[0])))
		}
		leavers, parts = append(leavers, named...), parts[n:]
	}
	for _, ch := range leavers {
		ch.Rejoin()
	}
	return slice.Distinct(leavers), nil
}
