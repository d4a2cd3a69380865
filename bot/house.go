package bot

import (
	"fmt"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// A houseRule joins an option to the field that it sets.
type houseRule struct {
	parameter
	set  func(*call, *rules.HouseRules)
	show func(rules.HouseRules) string
}

func rule[T any](o option[T], field func(*rules.HouseRules) *T) houseRule {
	return houseRule{
		parameter: o,
		set:       func(c *call, h *rules.HouseRules) { o.into(c, field(h)) },
		show: func(h rules.HouseRules) string {
			if on, isSwitch := any(*field(&h)).(bool); isSwitch {
				return pick(on, "on", "off")
			}
			return fmt.Sprint(*field(&h))
		},
	}
}

var (
	presetOption  = choiceOption("preset", "Play Simple Foraging alone, Wildcrafting alone, or both", rules.Presets())
	workdayOption = numberOption("workday", "Hours of work in a day", int(rules.MinWorkday/rules.Hour), int(rules.MaxWorkday/rules.Hour))

	houseRules = []houseRule{
		rule(switchOption("outsider-roll", "Food gathered away from home may be unsafe"), func(h *rules.HouseRules) *bool { return &h.OutsiderRoll }),
		rule(switchOption("movement", "Work costs travel"), func(h *rules.HouseRules) *bool { return &h.Movement }),
		rule(switchOption("rank-check", "Too low a rank risks encounters and bad food"), func(h *rules.HouseRules) *bool { return &h.RankCheck }),
		rule(switchOption("depletion", "A camp's land runs out"), func(h *rules.HouseRules) *bool { return &h.Depletion }),
		rule(switchOption("sensitive-stomachs", "A Con penalty counts on a first taste"), func(h *rules.HouseRules) *bool { return &h.SensitiveStomachs }),
		rule(switchOption("open-rolls", "Everyone sees every die"), func(h *rules.HouseRules) *bool { return &h.OpenRolls }),
		rule(choiceOption("abilities", "How scores become modifiers", rules.AllAbilities()), func(h *rules.HouseRules) *rules.Abilities { return &h.Abilities }),
		{
			parameter: workdayOption,
			set: func(c *call, h *rules.HouseRules) {
				if hours, given := workdayOption.given(c); given {
					h.Workday = rules.Minutes(hours) * rules.Hour
				}
			},
			show: func(h rules.HouseRules) string { return h.Workday.String() },
		},
		rule(numberOption("followers", "Extra mouths to feed", 0, rules.MaxFollowers), func(h *rules.HouseRules) *int { return &h.Followers }),
		rule(numberOption("spoilage", "Days that gathered food keeps; 0 is for ever", 0, rules.MaxSpoilage), func(h *rules.HouseRules) *int { return &h.Spoilage }),
		rule(switchOption("players-end-day", "Any player may end a day"), func(h *rules.HouseRules) *bool { return &h.PlayersEndDay }),
		rule(switchOption("locked-sheets", "Only GMs create and edit characters"), func(h *rules.HouseRules) *bool { return &h.LockedSheets }),
	}
)

func campaignRulesCommand() command {
	return command{
		path:        "campaign rules",
		description: "See the house rules, or as a GM change them",
		details:     "A preset sets the first four switches, and any that are given with it win.",
		example:     "preset:simple followers:3",
		topic:       refereeing,
		options:     append([]parameter{presetOption}, slice.Map(houseRules, func(r houseRule) parameter { return r.parameter })...),
		action:      action{who: gms, needs: aCampaign, writes: true, run: changeHouseRules},
		bare: &action{needs: aCampaign, run: func(c *call) (*draft, error) {
			return titledf(Neutral, "House rules").aside(slice.Map(houseRules, func(r houseRule) Text { return r.line(c.House) })...), nil
		}},
	}
}

func (r houseRule) line(h rules.HouseRules) Text {
	return text.Format("`%s` **%s** · %s", r.declared().Name, r.show(h), r.declared().Description)
}

func changeHouseRules(c *call) (*draft, error) {
	was := c.House
	if preset, given := presetOption.given(c); given {
		c.House = c.House.With(preset)
	}
	d := titledf(Neutral, "The house rules change")
	for _, r := range houseRules {
		if r.set(c, &c.House); r.show(was) != r.show(c.House) {
			d.tell(r.line(c.House))
		}
	}
	if c.House == was {
		return nil, ask(titledf(Neutral, "The house rules are unchanged").asidef("They were already so. `/campaign rules` shows them all."))
	}
	c.SaveHouse()
	return d, nil
}
