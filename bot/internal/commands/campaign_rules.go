package commands

import (
	"cmp"
	"fmt"

	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// A houseRule joins an option to the field that it sets.
type houseRule struct {
	route.Parameter
	set  func(*route.Call, *rules.HouseRules)
	show func(rules.HouseRules) string
}

func rule[T any](p route.Param[T], field func(*rules.HouseRules) *T) houseRule {
	return houseRule{p, func(c *route.Call, h *rules.HouseRules) { p.Into(c, field(h)) }, func(h rules.HouseRules) string { return fmt.Sprint(*field(&h)) }}
}

func switchRule(name, description string, field func(*rules.HouseRules) *bool) houseRule {
	r := rule(route.Switch(name, description), field)
	r.show = func(h rules.HouseRules) string { return text.IfElse(*field(&h), "on", "off") }
	return r
}

var (
	presetOption  = route.Choice("preset", "Play Simple Foraging alone, Wildcrafting alone, both, or 5e or B/X by the book", rules.Presets())
	workdayOption = route.Number("workday", "Hours of work in a day", rules.WorkdayRange())

	houseRules = []houseRule{
		switchRule("outsider-roll", "Food gathered away from home may be unsafe", func(h *rules.HouseRules) *bool { return &h.OutsiderRoll }),
		switchRule("movement", "Work costs travel", func(h *rules.HouseRules) *bool { return &h.Movement }),
		switchRule("rank-check", "Too low a rank risks encounters and bad food", func(h *rules.HouseRules) *bool { return &h.RankCheck }),
		switchRule("depletion", "A camp's land runs out", func(h *rules.HouseRules) *bool { return &h.Depletion }),
		switchRule("sensitive-stomachs", "A Con penalty counts on a first taste", func(h *rules.HouseRules) *bool { return &h.SensitiveStomachs }),
		switchRule("open-rolls", "Everyone sees every die", func(h *rules.HouseRules) *bool { return &h.OpenRolls }),
		rule(route.Choice("abilities", "How scores become modifiers", rules.AllAbilities()), func(h *rules.HouseRules) *rules.Abilities { return &h.Abilities }),
		{
			Parameter: workdayOption,
			set: func(c *route.Call, h *rules.HouseRules) {
				h.Workday = cmp.Or(rules.Minutes(workdayOption.Of(c))*rules.Hour, h.Workday)
			},
			show: func(h rules.HouseRules) string { return h.Workday.String() },
		},
		rule(route.Number("followers", "Extra mouths to feed", rules.FollowersRange()), func(h *rules.HouseRules) *int { return &h.Followers }),
		rule(route.Number("spoilage", "Days that gathered food keeps; 0 is for ever", rules.SpoilageRange()), func(h *rules.HouseRules) *int { return &h.Spoilage }),
		switchRule("players-end-day", "Any player may end a day", func(h *rules.HouseRules) *bool { return &h.PlayersEndDay }),
		switchRule("locked-sheets", "Only GMs create and edit characters", func(h *rules.HouseRules) *bool { return &h.LockedSheets }),
		rule(route.Choice("meals", "When safe food runs out: ask a GM, stay safe and go hungry, or risk untested food", rules.StandingMeals()), func(h *rules.HouseRules) *rules.Meals { return &h.Meals }),
		rule(route.Choice("procedure", "How foraging finds its rations", rules.Procedures()).Under(systems), func(h *rules.HouseRules) *rules.Procedure { return &h.Procedure }),
		rule(route.Number("water", "Days of water that the skins hold; 0 leaves water out", rules.WaterRange()).Under(waterTopic), func(h *rules.HouseRules) *int { return &h.Water }),
		rule(route.Number("pace", "Hexes of travel in a day, on a map", rules.PaceRange()).Under(mapTopic), func(h *rules.HouseRules) *int { return &h.Pace }),
	}
)

func campaignRulesCommand() route.Command {
	return route.Command{
		Path:        "campaign rules",
		Description: "See the house rules, or as a GM change them",
		Details:     "A preset sets how foraging is rolled and the first four switches. Any that are given with it win.",
		Example:     "preset:simple followers:3",
		Topic:       refereeing,
		Params:      append([]route.Parameter{presetOption}, slice.Map(houseRules, func(r houseRule) route.Parameter { return r.Parameter })...),
		Action:      route.Action{Who: route.GMs, Needs: aCampaign, Writes: true, Run: changeHouseRules},
		Bare: &route.Action{Needs: aCampaign, Run: func(c *route.Call) (*reply.Draft, error) {
			shown := slice.Filter(houseRules, func(r houseRule) bool { return inPlay(c, r.Spec().Topic) })
			return reply.New(reply.Neutral, "House rules").Note(slice.Map(shown, func(r houseRule) text.Text { return r.line(c.Ledger.House) })...), nil
		}},
	}
}

func (r houseRule) line(h rules.HouseRules) text.Text {
	return text.Format("`%s` **%s** · %s", r.Spec().Name, r.show(h), r.Spec().Description)
}

func changeHouseRules(c *route.Call) (*reply.Draft, error) {
	was, house := c.Ledger.House, &c.Ledger.House
	if preset, given := presetOption.Given(c); given {
		*house = house.With(preset)
	}
	d := reply.New(reply.Neutral, "The house rules change")
	for _, r := range houseRules {
		if r.set(c, house); r.show(was) != r.show(*house) {
			d.Event(r.line(*house))
		}
	}
	if *house == was {
		return nil, reply.Ask(reply.New(reply.Neutral, "The house rules are unchanged").Notef("They were already so. `/campaign rules` shows them all."))
	}
	c.Ledger.SaveHouse()
	if house.Water != was.Water {
		for _, party := range c.Ledger.Parties() {
			fitSkins(party, was)
		}
		d.Note(waterSummary(*house, c.Ledger.Skins())...)
	}
	if house.Procedure != was.Procedure && c.Ledger.Region.ID != 0 {
		d.Note(foragingAdvice(c.Ledger.Scene(nil)))
	}
	if byTheBook := rules.Abilities(presetOption.Of(c)) == house.Abilities; byTheBook && !house.OutsiderRoll {
		d.Notef("`outsider-roll:true` adds lookalikes: what a stranger finds may not be safe.")
	}
	return d, nil
}
