package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"strings"

	"forager/bot/internal/limit"
	"forager/rules"
)

// A heavy is a campaign with the most characters, followers and batches, and its
// own table of the most foods. Every name is as long as a name may be.
type heavy struct {
	characters int // who know anything
	known      int // foods, for each of them
	batches    batches
	explored   bool // the most regions and camps, every area with the most nodes
	homes      int  // terrains, for each character
}

type batches struct {
	rations int
	label   rules.Label
}

type object = map[string]any

func long(kind string, n int) string {
	name := fmt.Sprintf("%s %d ", kind, n)
	return name + strings.Repeat("w", rules.MaxName-len(name))
}

func list[T any](n int, entry func(i int) T) []T {
	entries := make([]T, n)
	for i := range entries {
		entries[i] = entry(i)
	}
	return entries
}

// file is the campaign in format 1, which every version reads.
func (h heavy) file(gm string) []byte {
	homes := list(h.homes, func(i int) string { return string('一' + rune(i)) })
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_ = json.NewEncoder(packer).Encode(object{ // plain values, to memory
		"format": "forager-campaign", "version": 1, "day": 1, "gms": []string{gm}, "terrains": append(homes, "Moor"),
		"party": object{"region": long("Region", 0), "followers_hungry_days": 0},
		"house_rules": object{
			"outsider_roll": true, "movement": true, "rank_check": true, "depletion": true, "sensitive_stomachs": true, "open_rolls": true,
			"players_end_day": false, "locked_sheets": false, "abilities": "classic", "workday_hours": 8, "followers": 500, "spoilage_days": 0,
		},
		"regions":           list(limit.Regions, h.region),
		"characters":        list(limit.Characters, func(i int) object { return h.character(i, gm, homes) }),
		"active_characters": []object{},
		"larder": list(rules.MaxBatches, func(i int) object {
			return object{"food": long("Food", i), "kind": "plant", "rations": h.batches.rations, "label": h.batches.label, "day": 1, "bought": false, "danger_total": 2}
		}),
		"food_tables": []object{{"terrain": "Moor", "foods": list(limit.Foods, func(i int) object {
			return object{"name": long("Food", i), "kind": "plant", "place": long("Place", i), "weight": 1, "note": strings.Repeat("n", rules.MaxNote)}
		})}},
	})
	_ = packer.Close()
	return packed.Bytes()
}

func (h heavy) region(i int) object {
	camps := []object{}
	if h.explored && i == 1 {
		camps = list(limit.Camps, func(camp int) object {
			return object{"name": long("Camp", camp), "areas": list(rules.AreaCount, func(area int) object {
				return object{"area": rules.AreaID(area).String(), "stock_365ths": 0, "as_of_day": 1, "nodes": list(rules.MaxNodes, func(node int) object {
					food := (camp + area*rules.MaxNodes + node) % limit.Foods
					return object{"food": long("Food", food), "kind": "plant", "place": long("Place", food)}
				})}
			})}
		})
	}
	return object{"name": long("Region", i), "biome": "lush", "risk": "low", "terrain": "Moor", "visited": true, "camps": camps}
}

func (h heavy) character(i int, owner string, homes []string) object {
	known := []object{}
	if i < h.characters {
		known = list(h.known, func(food int) object {
			return object{"food": long("Food", food), "tasted": true, "known_safe": object{"how": "eaten", "region": long("Region", 0), "day": 1}}
		})
	}
	return object{
		"name": long("Hero", i), "owner": owner, "int": 10, "wis": 10, "con": 10, "rank": "apprentice", "homes": homes,
		"danger": 0, "away": false, "hungry_days": 0, "knowledge": known, "searches": []object{},
		"today": object{"ordinary_minutes": 0, "lush_minutes": 0, "whole_day_minutes": 0, "lush_attempts": 0, "harvested": false, "fed": false},
	}
}

// foodTable is a file of the most foods, for /foods import.
func foodTable() []byte {
	return []byte("name,kind,place,weight,note\n" + strings.Join(list(limit.Foods, func(i int) string {
		return fmt.Sprintf("%s,plant,%s,1,%s\n", long("Herb", i), long("Place", i), strings.Repeat("n", 50))
	}), ""))
}
