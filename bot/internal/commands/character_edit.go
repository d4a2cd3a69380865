package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

var renameOption = newNameOption("name", "A new name")

func characterEditCommand() route.Command {
	return route.Command{
		Path:        "character edit",
		Description: "Change a character",
		Details:     "Someone who is `away` is not fed, and is back as soon as they act. `home` replaces the whole list.",
		Example:     "int:13 home:jungle",
		Topic:       characters,
		Params: slices.Concat(
			[]route.Parameter{renameOption},
			sheetParams("int", "wis", "con", "rank", "home", "danger", "away", "player"),
			[]route.Parameter{groupOption.Described("Whom to change, or all. Default: your active character")},
			sheetParams("gathers", "eats", "survival"),
		),
		Action:  route.Action{Needs: aCampaign, Writes: true, Run: editCharacters},
		Buttons: []route.Binding{atHomeHere.Runs(makeAtHome)},
	}
}

func editCharacters(c *route.Call) (*reply.Draft, error) {
	name := groupOption.Of(c)
	if !meansEveryone(name) {
		ch, made, err := ownCharacter(c, name)
		if err != nil {
			return nil, err
		}
		return editCharacter(c, ch, made)
	}

	// Those who are away are no part of "all", unless that is what is to change.
	_, setsAway := awayOption.Given(c)
	all := slice.Filter(playable(c), func(ch *rules.Character) bool { return ch.Present() || setsAway })
	switch {
	case all == nil:
		return nil, reply.Refusef("Nobody that you could mean is with the party. Name a `character`, or make one with `/character create`.")
	case renameOption.Of(c) != "":
		return nil, reply.Refusef("A `name` is for one character. Name which, or leave it out.")
	}
	d := reply.New(reply.Neutral, "The party's sheets change")
	for _, ch := range all {
		changes, changed, err := changeSheet(c, ch)
		if err != nil {
			return nil, err
		} else if changed {
			d.Event(text.Dotted(append([]text.Text{bold(ch.Name)}, changes...)...))
		}
	}
	if d.Events == nil {
		return nil, askForAChange(c, reply.New(reply.Neutral, "Nobody's sheet changes"))
	}
	return d, nil
}

func editCharacter(c *route.Call, ch *rules.Character, made bool) (*reply.Draft, error) {
	was := ch.Name
	changes, changed, err := changeSheet(c, ch)
	d := reply.New(reply.Neutral, "%s", text.IfElse(was == ch.Name, ch.Name+"'s sheet changes", was+" is now "+ch.Name))
	switch d.Facts.Character = ch.Name; {
	case err != nil:
		return nil, err
	case made:
		d.Title, c.Remarks, c.Offers = string(ch.Name)+" joins the party", nil, nil
		return d.Event(sheet(ch)).Offer(homeButton(c, ch)...), nil
	case !changed:
		return nil, askForAChange(c, reply.New(reply.Neutral, "%s is unchanged", ch.Name).Note(sheet(ch)))
	}
	return d.Event(changes...), nil
}

func askForAChange(c *route.Call, d *reply.Draft) error {
	return reply.Ask(d.Notef("To change something, give its option, as in `%s`.", c.Command.Usage()))
}

// changeSheet applies the options and saves. Its lines leave out a new name.
func changeSheet(c *route.Call, ch *rules.Character) (lines []text.Text, changed bool, err error) {
	was := *ch
	if err := fillSheet(c, ch, renameOption.Of(c)); err != nil {
		return nil, false, err
	}
	if ch.Owner == was.Owner {
		c.Ledger.SaveSheet(ch)
	} else if err := enlist(c, ch); err != nil {
		return nil, false, err
	}
	if ch.Appetite() < was.Appetite() {
		changeSkins(c.Ledger, (*rules.Skins).Trim)
	}
	for _, f := range sheetFields {
		if before, after := f.show(&was), f.show(ch); before != after {
			lines = append(lines, text.Format("%s → %s", before, after))
		}
	}
	return lines, lines != nil || was.Name != ch.Name || !slices.Equal(was.Homes, ch.Homes), nil
}
