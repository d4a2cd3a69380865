package commands

import (
	"cmp"
	"errors"
	"slices"

	"forager/bot/internal/limit"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var groupOption = actorOption.Described("Who does it, or all. Default: your active character").Completed(route.Among(orEveryone(playableNames)))

func meansEveryone(name rules.Name) bool { return name.Key() == limit.Everyone }

func orEveryone(names func(*route.Call) []rules.Name) func(*route.Call) []rules.Name {
	return func(c *route.Call) []rules.Name { return append([]rules.Name{limit.Everyone}, names(c)...) }
}

// A group is the characters who act in one command. There is at least one.
type group struct {
	members []*rules.Character
	id      groupID // if there are several
	made    bool    // the one member was made for this command
}

// A groupID is a button's name for one player's characters, or wholeParty.
type groupID = route.Fingerprint

const wholeParty groupID = -1

func alone(ch *rules.Character) group { return group{members: []*rules.Character{ch}} }

// actors is one character, or for "all" everyone present whom the caller may play.
func actors(c *route.Call, name rules.Name) (group, error) {
	if meansEveryone(name) {
		all := playable(c)
		switch present := rules.Present(all); {
		case len(present) > 0 && c.IsGM():
			return group{members: present, id: wholeParty}, nil
		case len(present) > 0:
			return group{members: present, id: route.FingerprintOf(c.Caller.ID)}, nil
		case len(all) > 0:
			return group{}, reply.Refusef("Everyone that you could mean is away. Name a `character` to bring them back.")
		}
		name = ""
	}
	ch, made, err := ownCharacter(c, name)
	if err == nil {
		rejoin(c, ch)
	}
	return group{members: []*rules.Character{ch}, made: made}, err
}

// pressedGroup is those of a button's group who are present. Of the whole party,
// a player moves their own.
func pressedGroup(c *route.Call, id groupID) (group, error) {
	gone := text.Text("its characters have gone")
	if id == wholeParty && !c.IsGM() {
		id, gone = route.FingerprintOf(c.Caller.ID), "none of its characters is yours"
		c.OnceEach()
	}
	members := slice.Filter(rules.Present(c.Ledger.Characters()), func(ch *rules.Character) bool {
		return id == wholeParty || id == route.FingerprintOf(ch.Owner)
	})
	if len(members) == 0 {
		return group{}, c.Stale(gone)
	}
	for _, ch := range members {
		if err := checkOwner(c, ch); err != nil {
			return group{}, err
		}
	}
	return group{members: members, id: id}, nil
}

// inTurn has each member act, and makes one reply of it, with a line for each.
// Someone who is refused is passed over, unless everyone is. The caller gives
// the reply of several its title, footer and buttons.
func (g group) inTurn(c *route.Call, act func(*rules.Character) (*reply.Draft, error)) (*reply.Draft, error) {
	if len(g.members) == 1 {
		rejoin(c, g.members[0])
		return act(g.members[0])
	}
	var done, refused []*reply.Draft
	for _, ch := range g.members {
		d, err := act(ch)
		if refusal, is := errors.AsType[*reply.Declined](err); is {
			refused = append(refused, refusal.Draft)
		} else if err != nil {
			return nil, err
		} else {
			rejoin(c, ch)
			done = append(done, d)
		}
	}
	causes := slice.Map(refused, func(r *reply.Draft) text.Text { return r.Lines[0] })
	if done == nil {
		refused[0].Lines = append(slice.Distinct(slice.Head(causes, text.LongestSeries)), refused[0].Lines[1:]...)
		return nil, &reply.Declined{Draft: refused[0]}
	}

	all := &reply.Draft{Facts: reply.Together(slice.Map(done, func(d *reply.Draft) reply.Facts { return d.Facts }))}
	// The gravest come first, so that a long reply never cuts them.
	slices.SortStableFunc(done, func(a, b *reply.Draft) int { return cmp.Compare(b.Tone, a.Tone) })
	all.Tone = done[0].Tone
	for _, d := range done {
		told := text.Dotted(append([]text.Text{bold(d.Title)}, d.Events...)...)
		all.Events = append(all.Events, told)
		all.Note(text.Dotted(append([]text.Text{told}, diceOf(c, d.Facts.Character)...)...))
	}
	all.Note(slice.Distinct(causes)...)
	for _, shared := range []reply.Button{inspectButton(c), nextDayButton(c)} {
		if slices.ContainsFunc(slices.Concat(done, refused), func(d *reply.Draft) bool { return slices.Contains(d.Buttons, shared) }) {
			all.Offer(shared)
		}
	}
	return all, nil
}
