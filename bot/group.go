package bot

import (
	"cmp"
	"errors"
	"slices"

	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
)

// inTurn has each of the characters act, and makes one reply of it, with a line
// for each. Someone who is refused is passed over, unless everyone is. The
// caller gives a group's reply its title, footer and buttons.
func (c *call) inTurn(cast []*rules.Character, act func(*rules.Character) (*draft, error)) (*draft, error) {
	if len(cast) == 1 {
		c.bringBack(cast[0])
		return act(cast[0])
	}
	var done, refused []*draft
	for _, ch := range cast {
		d, err := act(ch)
		if r, is := errors.AsType[*refusal](err); is {
			refused = append(refused, r.draft)
		} else if err != nil {
			return nil, err
		} else {
			c.bringBack(ch)
			done = append(done, d)
		}
	}
	if done == nil {
		causes := slice.Distinct(slice.Map(refused[:min(len(refused), text.LongestSeries)], func(r *draft) Text { return r.lines[0] }))
		refused[0].lines = append(causes, refused[0].lines[1:]...)
		return nil, &refusal{refused[0]}
	}

	group := &draft{}
	group.facts = together(slice.Map(done, func(d *draft) facts { return d.facts }))
	// The gravest come first, so that a long reply never cuts them.
	slices.SortStableFunc(done, func(a, b *draft) int { return cmp.Compare(b.Tone, a.Tone) })
	group.Tone = done[0].Tone
	for _, d := range done {
		told := text.Dotted(append([]Text{Bold.In(d.Title)}, d.story...)...)
		group.story = append(group.story, told)
		group.aside(text.Dotted(append([]Text{told}, c.diceOf(d.facts.Character)...)...))
	}
	for _, r := range refused {
		group.aside(r.lines[0])
	}
	for _, shared := range []Button{c.inspection(), c.nextDay()} {
		if slices.ContainsFunc(slices.Concat(done, refused), func(d *draft) bool { return slices.Contains(d.Buttons, shared) }) {
			group.offering(shared)
		}
	}
	return group, nil
}

// wholeParty is a button's name for everyone. Any other group is one player's
// characters, and goes by the fingerprint of their id.
const wholeParty = -1

// group is who acted together in this call. A group's button has it as its
// first argument.
func (c *call) group() int64 {
	if c.pressed() {
		return c.press.arg(0)
	} else if c.isGM() {
		return wholeParty
	}
	return fingerprint(c.caller.ID)
}

// pressedGroup is those of a button's group who are present. There is at least one.
func (c *call) pressedGroup() ([]*rules.Character, error) {
	cast := slices.DeleteFunc(present(c.Characters()), func(ch *rules.Character) bool {
		return c.group() != wholeParty && c.group() != fingerprint(ch.Owner)
	})
	if len(cast) == 0 {
		return nil, c.stale("its characters have gone")
	}
	for _, ch := range cast {
		if err := c.checkOwner(ch); err != nil {
			return nil, err
		}
	}
	return cast, nil
}
