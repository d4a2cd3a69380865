package commands

import (
	"slices"
	"strings"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// A sheetField joins an option of /character create or edit to the field that it
// sets, and words that field.
type sheetField struct {
	route.Parameter
	set  func(*route.Call, *rules.Character) error
	show func(*rules.Character) text.Text
}

func field[T any](p route.Param[T], of func(*rules.Character) *T, show func(T) text.Text) sheetField {
	set := func(c *route.Call, ch *rules.Character) error {
		p.Into(c, of(ch))
		return nil
	}
	return sheetField{p, set, func(ch *rules.Character) text.Text { return show(*of(ch)) }}
}

// optionalField is for a number that is nil until it is set.
func optionalField(p route.Param[int], of func(*rules.Character) **int, show func(*rules.Character) text.Text) sheetField {
	return sheetField{p, func(c *route.Call, ch *rules.Character) error {
		if n, given := p.Given(c); given {
			*of(ch) = &n
		}
		return nil
	}, show}
}

func scoreField(label, description string, of func(*rules.Character) *rules.Score) sheetField {
	return field(route.Number(strings.ToLower(label), description, rules.ScoreRange()), of,
		func(score rules.Score) text.Text { return text.Format("%s %d", label, score) })
}

var (
	ineptOption   = route.Number("danger", "GM: added to their danger rolls. +1 is an inept forager", rules.DangerRange())
	awayOption    = route.Switch("away", "Not with the party, and so not fed")
	gathersOption = route.Switch("gathers", "Whether /day may send them to forage or harvest")
	playerOption  = route.ID[rules.UserID]("player", "GM: who plays the character", route.UserOption)

	// A sheet shows rareFields only where they differ from a new character's.
	rareFields = []sheetField{
		field(awayOption, func(ch *rules.Character) *bool { return &ch.Away },
			func(away bool) text.Text { return text.IfElse[text.Text](away, "away", "with the party") }),
		field(ineptOption, func(ch *rules.Character) *int { return &ch.Danger },
			func(danger int) text.Text { return text.Format("danger %s", text.Signed(danger)) }),
		optionalField(route.Number("survival", "In 5e, their Survival bonus. Default: their Wis modifier", rules.SurvivalRange()).Under(systems),
			func(ch *rules.Character) **int { return &ch.Survival },
			func(ch *rules.Character) text.Text {
				return text.IfElse(ch.Survival == nil, "Survival by Wis", text.Format("Survival %s", text.Signed(ch.SurvivalBonus())))
			}),
		optionalField(route.Number("eats", "Rations that they need in a day. Default: 1", rules.AppetiteRange()),
			func(ch *rules.Character) **int { return &ch.Eats },
			func(ch *rules.Character) text.Text { return text.Format("eats %d", ch.Appetite()) }),
		{
			gathersOption,
			func(c *route.Call, ch *rules.Character) error {
				if gathers, given := gathersOption.Given(c); given {
					ch.Idle = !gathers
				}
				return nil
			},
			func(ch *rules.Character) text.Text {
				return text.IfElse[text.Text](ch.Idle, "never sent to gather", "gathers")
			},
		},
	}
	sheetFields = slices.Concat(rareFields, []sheetField{
		field(route.Choice("rank", "Skill at wildcrafting", rules.Ranks()), func(ch *rules.Character) *rules.Rank { return &ch.Rank },
			func(rank rules.Rank) text.Text { return text.Text(rank) }),
		scoreField("Int", "Intelligence", func(ch *rules.Character) *rules.Score { return &ch.Int }),
		scoreField("Wis", "Wisdom", func(ch *rules.Character) *rules.Score { return &ch.Wis }),
		scoreField("Con", "Constitution", func(ch *rules.Character) *rules.Score { return &ch.Con }),
		{homeOption, setHomes, showHomes},
		field(playerOption, func(ch *rules.Character) *rules.UserID { return &ch.Owner },
			func(owner rules.UserID) text.Text { return "played by " + text.Mention(owner) }),
	})
)

// sheetParams lists the named options, in the order that a command takes them.
func sheetParams(names ...string) []route.Parameter {
	return slice.Map(names, func(name string) route.Parameter {
		return sheetFields[slices.IndexFunc(sheetFields, func(f sheetField) bool { return f.Spec().Name == name })].Parameter
	})
}

func checkSheetsOpen(c *route.Call) error {
	if c.Ledger.House.LockedSheets && !c.IsGM() {
		return c.OnlyGMs("create and edit characters while `locked-sheets` is on")
	}
	return nil
}

// fillSheet applies the options of /character create and edit.
func fillSheet(c *route.Call, ch *rules.Character, name rules.Name) error {
	if err := checkSheetsOpen(c); err != nil {
		return err
	} else if _, setsDanger := ineptOption.Given(c); (setsDanger || playerOption.Of(c) != "") && !c.IsGM() {
		return c.OnlyGMs("set a character's `danger` or `player`")
	}
	if name != "" {
		if party := c.Ledger.PartyOf(name); party != nil && name.Key() != ch.Name.Key() {
			return reply.Refusef("There is already a character called **%s**. Choose another name, or change that one with `/character edit`.", party.CharacterNamed(name).Name)
		} else if meansEveryone(name) {
			return reply.Refusef("%s stands for the whole party. Choose another name.", text.Quote(name))
		}
		ch.Name = name
	}
	for _, f := range sheetFields {
		if err := f.set(c, ch); err != nil {
			return err
		}
	}
	return nil
}

func sheet(ch *rules.Character) text.Text {
	usual := rules.NewCharacter("", "")
	shown := slice.Map(sheetFields, func(f sheetField) text.Text { return f.show(ch) })
	for i, f := range rareFields {
		shown[i] = text.If(shown[i] != f.show(usual), shown[i])
	}
	return text.Dotted(shown...)
}
