package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

const joinParty route.Verb[joinArgs] = "join"

type joinArgs struct{ Character rules.CharacterID }

var joinerOption = nameOption("character", "Who joins. Default: your character in another party").Completed(route.Among(func(c *route.Call) []rules.Name {
	isGM := c.IsGM()
	return namesOf(slice.Filter(c.Ledger.Elsewhere(), func(ch *rules.Character) bool { return isGM || ch.Owner == c.Caller.ID }))
}))

func partyJoinCommand() route.Command {
	return route.Command{
		Path:        "party join",
		Description: "Bring a character from another party into this channel's",
		Details:     "They bring what they know, and no food. For the character's player, or a GM.",
		Example:     "character:Wren",
		Topic:       parties,
		Params:      []route.Parameter{joinerOption},
		Action:      route.Action{Needs: aCampaign, Writes: true, Run: joinAsTyped},
		Buttons: []route.Binding{joinParty.Runs(func(c *route.Call, args joinArgs) (*reply.Draft, error) {
			elsewhere := c.Ledger.Elsewhere()
			if at := slices.IndexFunc(elsewhere, func(ch *rules.Character) bool { return ch.ID == args.Character }); at >= 0 {
				return join(c, elsewhere[at])
			}
			return nil, c.Stale("its character is here already, or has left the campaign")
		})},
	}
}

func joinAsTyped(c *route.Call) (*reply.Draft, error) {
	name := joinerOption.Of(c)
	if name == "" {
		switch theirs := theirsElsewhere(c); len(theirs) {
		case 0:
			return nil, reply.Refusef("You have no character in another party. Name a `character`, or make one with `/character create`.")
		case 1:
			return join(c, theirs[0])
		default:
			return nil, offerToJoin(c, reply.Refusef("Which of yours is to join?"), theirs)
		}
	}
	if here := c.Ledger.CharacterNamed(name); here != nil {
		return nil, reply.Refusef("**%s** is in this channel's party already.", here.Name)
	} else if party := c.Ledger.PartyOf(name); party != nil {
		return join(c, party.CharacterNamed(name))
	}
	return nil, reply.Refusef("There is no character called %s. %s", text.Quote(name), didYouMean(namesOf(c.Ledger.Elsewhere()), name, "`/party list` shows them all."))
}

func join(c *route.Call, ch *rules.Character) (*reply.Draft, error) {
	if err := checkOwner(c, ch); err != nil {
		return nil, err
	}
	from, to := c.Ledger.PartyOf(ch.Name), c.Ledger
	bringOver(ch, from, to)
	to.SetActiveCharacter(ch.Owner, ch.ID)
	c.AlsoRecord(from, reply.New(reply.Neutral, "%s leaves for %s", ch.Name, to.PartyName))

	d := reply.New(reply.Good, "%s joins %s", ch.Name, to.PartyName).Eventf("From %s, with no food.", from.PartyName).Note(partyRoll(to))
	if last := ch.LivedUntil(); last >= to.Day {
		d.Notef("%s has lived to the end of day %s with another party. Days lived need no second meal, and have only the time that was left of them.", ch.Name, text.Number(last))
	} else if ch.Today.Worked() {
		d.Notef("%s has worked today already, and has %s left.", ch.Name, text.IfElse(to.House.Daylight(ch) > 0, to.House.Daylight(ch).String(), "no daylight"))
	}
	d.Facts = reply.Facts{Character: ch.Name, Party: to.PartyName}
	return d, nil
}

func theirsElsewhere(c *route.Call) []*rules.Character {
	if !c.Ledger.Split {
		return nil
	}
	return slice.Filter(c.Ledger.Elsewhere(), func(ch *rules.Character) bool { return ch.Owner == c.Caller.ID })
}

// offerToJoin adds a button for each character. The newest has the plain one.
func offerToJoin(c *route.Call, r *reply.Declined, theirs []*rules.Character) error {
	slices.Reverse(theirs)
	r.Notef("`Join` brings **%s** here, with no food.", theirs[0].Name)
	for i, ch := range slice.Head(theirs, text.LongestSeries) {
		r.Offer(joinParty.Button(c, reply.Good, "Join"+text.If(i > 0, " as "+string(ch.Name)), joinArgs{ch.ID}))
	}
	return r
}
