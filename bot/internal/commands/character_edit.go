package commands

import (
	"slices"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/text"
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
			[]route.Parameter{actorOption.Described("Whom to change. Default: your active character")},
		),
		Action: route.Action{Needs: aCampaign, Writes: true, Run: editCharacter},
	}
}

func editCharacter(c *route.Call) (*reply.Draft, error) {
	ch, made, err := ownCharacter(c, actorOption.Of(c))
	if err != nil {
		return nil, err
	}
	was := *ch
	if err := fillSheet(c, ch, renameOption.Of(c)); err != nil {
		return nil, err
	}
	if ch.Owner == was.Owner {
		c.Ledger.SaveSheet(ch)
	} else if err := enlist(c, ch); err != nil {
		return nil, err
	}

	d := reply.New(reply.Neutral, "%s", text.IfElse(was.Name == ch.Name, ch.Name+"'s sheet changes", was.Name+" is now "+ch.Name))
	if d.Facts.Character = ch.Name; made {
		d.Title, c.Remarks = string(ch.Name)+" joins the party", nil
		return d.Event(sheet(ch)), nil
	}
	for _, f := range sheetFields {
		if before, after := f.show(&was), f.show(ch); before != after {
			d.Eventf("%s → %s", before, after)
		}
	}
	if d.Events == nil && was.Name == ch.Name && slices.Equal(was.Homes, ch.Homes) {
		d = reply.New(reply.Neutral, "%s is unchanged", ch.Name).Note(sheet(ch))
		return nil, reply.Ask(d.Notef("To change something, give its option, as in `%s`.", c.Command.Usage()))
	}
	return d, nil
}
