package rules

import (
	"cmp"
	"slices"
)

// Water is the quarry of a search for something to drink.
const Water Quarry = "water"

// Drink is the kind of a batch of water, whose Rations are drinks.
const Drink Kind = "water"

// Wetness says how long the land takes to give up water.
type Wetness string

// The kinds of land, on the same scale as the biomes.
const (
	Wet    Wetness = "wet"
	Damp   Wetness = "average"
	Dry    Wetness = "dry"
	Desert Wetness = "desert"
)

// Wetnesses lists the kinds, wettest first.
func Wetnesses() []Wetness { return []Wetness{Wet, Damp, Dry, Desert} }

// Wetness is the GM's choice, or else the terrain's.
func (r Region) Wetness() Wetness {
	var usual Wetness
	switch r.Terrain() {
	case "jungle", "riverbank", "swamp", "glacier":
		usual = Wet
	case "scrubland", "high-mountain", "caverns":
		usual = Dry
	case "desert":
		usual = Desert
	default:
		usual = Damp
	}
	return cmp.Or(r.ChosenWetness, usual)
}

// Skins are the water that a party carries.
type Skins struct {
	Batches  Larder // oldest first
	Capacity int    // drinks
}

// SkinsOf has room for the house rule's days of water, or is nil if that is 0.
func (h HouseRules) SkinsOf(characters []*Character, batches Larder) *Skins {
	if h.Water == 0 {
		return nil
	}
	return &Skins{batches, h.Water * h.Mouths(characters)}
}

// Fill leaves the skins full of safe water, and holding nothing else.
func (k *Skins) Fill() {
	k.Batches = slices.DeleteFunc(k.Batches, func(b Batch) bool { return b.Label != Safe })
	k.Add(k.Capacity)
}

// Refit follows a change of the house rule. Turning it on fills the skins.
func (k *Skins) Refit(was HouseRules) {
	if was.Water == 0 {
		k.Fill()
	}
	k.Trim()
}

// Admit adds a new character's own skin, which is full.
func (k *Skins) Admit(h HouseRules, c *Character) { k.Add(h.Water * c.Appetite()) }

// Dismiss takes away the share of a character who leaves the campaign.
func (k *Skins) Dismiss(h HouseRules, c *Character) {
	if theirs := h.Water * c.Appetite(); c.Present() && theirs > 0 {
		k.Batches.split((k.Batches.count(isSafe)*theirs + k.Capacity - 1) / k.Capacity)
		k.Capacity -= theirs
		k.Trim()
	}
}

// Add pours in safe water, as far as there is room.
func (k *Skins) Add(drinks int) { k.pour(WaterOf(drinks, 1)) }

// Trim pours out what there is no longer room for, the most doubtful first.
func (k *Skins) Trim() {
	if over := k.Batches.Rations() - k.Capacity; over > 0 {
		k.Batches.Discard(waterName, over, "")
	}
}

const waterName Name = "Water"

// WaterOf is a batch of safe water.
func WaterOf(drinks int, day Day) Batch {
	return Batch{Food: waterName, Kind: Drink, Rations: drinks, Label: Safe, Day: day}
}

// pour empties out suspect water, adds what fits of the batch, and returns that.
// Safe water takes the place of untested, and is all kept as one batch.
func (k *Skins) pour(batch Batch) Batch {
	k.Batches = slices.DeleteFunc(k.Batches, func(b Batch) bool { return b.Label == Suspect || b.Rations == 0 })
	kept := k.Batches.count(func(b *Batch) bool { return b.Label.Doubt() <= batch.Label.Doubt() })
	batch.Rations = max(0, min(batch.Rations, k.Capacity-kept))
	switch safe := k.Batches.Oldest(isSafe); {
	case batch.Label == Safe && safe != nil:
		safe.Rations += batch.Rations
	case len(k.Batches) >= MaxBatches:
		batch.Rations = 0
	case batch.Rations > 0:
		k.Batches = append(k.Batches, batch)
	}
	if batch.Rations > 0 {
		k.Trim()
	}
	return batch
}

// drawWater fills the skins from a find. Nobody learns water, so a stranger's
// always gets the danger roll.
func (s *Scene) drawWater(c *Character, drinks int) *Batch {
	batch := WaterOf(drinks, s.Day)
	if s.Doubts(c).Outsider {
		batch.Label, batch.Danger = Untested, s.dangerRoll(c, waterName, false)
	}
	if s.Skins == nil {
		batch.Rations = 0
		return &batch
	}
	return new(s.Skins.pour(batch))
}
