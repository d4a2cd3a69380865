// Package campaignfile is the JSON file that holds a whole campaign but its
// log, to back it up or move it. docs/campaign-file.md describes the format.
package campaignfile

import (
	"forager/rules"
	"forager/storage"
)

const (
	marker  = "forager-campaign"
	version = 7
)

// A File is a campaign that came from Export, or that Read has checked.
type File struct{ campaign campaign }

// A Summary is what a GM is told of a file before confirming its import.
type Summary struct {
	Day                                        rules.Day
	Characters, Regions, Camps, Rations, Foods int
	Parties                                    []rules.Name // if there are several
	GMs                                        []rules.UserID
	GMRole                                     storage.RoleID
}

// Summary counts what the file holds.
func (f *File) Summary() Summary {
	c := &f.campaign
	s := Summary{Day: c.Day, Characters: len(c.Characters), Regions: len(c.Regions), GMs: c.GMs, GMRole: c.GMRole}
	for _, r := range c.Regions {
		s.Camps += len(r.Camps)
	}
	for _, band := range c.bands() {
		for _, b := range band.Larder {
			s.Rations += b.Rations
		}
		if c.OtherParties != nil {
			s.Parties = append(s.Parties, band.Party.name())
		}
	}
	for _, t := range c.FoodTables {
		s.Foods += len(t.Foods)
	}
	return s
}

// The types below are the format, so their JSON names never change. A field is
// required unless it is omitzero.

type campaign struct {
	Format           string          `json:"format"`
	Version          int             `json:"version"`
	Day              rules.Day       `json:"day"`
	Party            party           `json:"party"`
	HouseRules       houseRules      `json:"house_rules"`
	GMs              []rules.UserID  `json:"gms"`
	GMRole           storage.RoleID  `json:"gm_role,omitzero"`
	Terrains         []rules.Terrain `json:"terrains"`
	Regions          []region        `json:"regions"`
	Characters       []character     `json:"characters"`
	ActiveCharacters []choice        `json:"active_characters"`
	Larder           []batch         `json:"larder"`
	Water            []drinks        `json:"water,omitzero"`
	FoodTables       []table         `json:"food_tables"`
	OtherParties     []band          `json:"other_parties,omitzero"`
	Map              hexMap          `json:"map,omitzero"`
}

type party struct {
	Name                 rules.Name `json:"name,omitzero"`
	Region               rules.Name `json:"region,omitzero"`
	Camp                 rules.Name `json:"camp,omitzero"`
	Journey              *journey   `json:"journey,omitzero"`
	FollowersHungryDays  int        `json:"followers_hungry_days"`
	FollowersThirstyDays int        `json:"followers_thirsty_days,omitzero"`
}

type houseRules struct {
	OutsiderRoll      bool            `json:"outsider_roll"`
	Movement          bool            `json:"movement"`
	RankCheck         bool            `json:"rank_check"`
	Depletion         bool            `json:"depletion"`
	SensitiveStomachs bool            `json:"sensitive_stomachs"`
	OpenRolls         bool            `json:"open_rolls"`
	PlayersEndDay     bool            `json:"players_end_day"`
	LockedSheets      bool            `json:"locked_sheets"`
	Abilities         rules.Abilities `json:"abilities"`
	Procedure         rules.Procedure `json:"procedure,omitzero"`
	WaterDays         int             `json:"water_days,omitzero"`
	Meals             rules.Meals     `json:"meals,omitzero"`
	WorkdayHours      int             `json:"workday_hours"`
	Followers         int             `json:"followers"`
	SpoilageDays      int             `json:"spoilage_days"`
	Pace              int             `json:"pace,omitzero"`
}

type region struct {
	Name    rules.Name    `json:"name"`
	Biome   rules.Biome   `json:"biome"`
	Risk    rules.Risk    `json:"risk"`
	Terrain rules.Terrain `json:"terrain,omitzero"`
	Density rules.Density `json:"density,omitzero"`
	DC      int           `json:"dc,omitzero"`
	Water   rules.Wetness `json:"water,omitzero"`
	Danger  *int          `json:"danger,omitzero"`
	Visited bool          `json:"visited"`
	Camps   []camp        `json:"camps"`
}

type camp struct {
	Name  rules.Name `json:"name"`
	Hex   number     `json:"hex,omitzero"`
	Areas []area     `json:"areas"`
}

type area struct {
	Area    string      `json:"area"`
	Stock   rules.Stock `json:"stock_365ths"`
	AsOfDay rules.Day   `json:"as_of_day"`
	Nodes   []node      `json:"nodes"`
}

type node struct {
	Food  rules.Name `json:"food"`
	Kind  rules.Kind `json:"kind"`
	Place rules.Name `json:"place,omitzero"`
}

type character struct {
	Name        rules.Name      `json:"name"`
	Owner       rules.UserID    `json:"owner"`
	Party       rules.Name      `json:"party,omitzero"`
	Int         rules.Score     `json:"int"`
	Wis         rules.Score     `json:"wis"`
	Con         rules.Score     `json:"con"`
	Rank        rules.Rank      `json:"rank"`
	Homes       []rules.Terrain `json:"homes"`
	Danger      int             `json:"danger"`
	Away        bool            `json:"away"`
	Survival    *int            `json:"survival,omitzero"`
	Eats        *int            `json:"eats,omitzero"`
	ThirstyDays int             `json:"thirsty_days,omitzero"`
	HalfDays    int             `json:"half_ration_days,omitzero"`
	Idle        bool            `json:"never_gathers,omitzero"`
	HungryDays  int             `json:"hungry_days"`
	Today       today           `json:"today"`
	Lived       []lived         `json:"lived,omitzero"`
	Knowledge   []knowledge     `json:"knowledge"`
	Searches    []search        `json:"searches"`
}

type today struct {
	Ordinary     rules.Minutes   `json:"ordinary_minutes"`
	Lush         rules.Minutes   `json:"lush_minutes"`
	WholeDay     rules.Minutes   `json:"whole_day_minutes"`
	LushAttempts int             `json:"lush_attempts"`
	Harvested    bool            `json:"harvested"`
	Fed          bool            `json:"fed"`
	PartFed      int             `json:"part_fed,omitzero"`
	Foraged      rules.Procedure `json:"foraged,omitzero"`
	Supped       bool            `json:"supped,omitzero"`
	Done         bool            `json:"done,omitzero"`
}

type lived struct {
	First rules.Day `json:"first_day"`
	Last  rules.Day `json:"last_day"`
	Each  today     `json:"each_day"`
}

type knowledge struct {
	Food      rules.Name `json:"food"`
	Tasted    bool       `json:"tasted"`
	KnownSafe *lesson    `json:"known_safe,omitzero"`
}

type lesson struct {
	How     rules.Learning `json:"how"`
	Teacher rules.Name     `json:"teacher,omitzero"`
	Region  rules.Name     `json:"region,omitzero"`
	Day     rules.Day      `json:"day"`
}

type search struct {
	Quarry rules.Quarry `json:"quarry"`
	Open   *openSearch  `json:"open,omitzero"`
	Animal rules.Name   `json:"animal,omitzero"`
}

type openSearch struct {
	Die          int  `json:"die"`
	ByHand       bool `json:"by_hand"`
	Periods      int  `json:"periods"`
	HomeModifier int  `json:"home_modifier"`
	LandModifier int  `json:"land_modifier"`
	WaryModifier int  `json:"wary_modifier"`
}

type choice struct {
	User      rules.UserID `json:"user"`
	Character rules.Name   `json:"character"`
}

type batch struct {
	Food        rules.Name  `json:"food"`
	Kind        rules.Kind  `json:"kind"`
	Rations     int         `json:"rations"`
	Label       rules.Label `json:"label"`
	Day         rules.Day   `json:"day"`
	Bought      bool        `json:"bought"`
	DangerTotal *int        `json:"danger_total,omitzero"`
}

type drinks struct {
	Drinks      int         `json:"drinks"`
	Label       rules.Label `json:"label"`
	Day         rules.Day   `json:"day"`
	DangerTotal *int        `json:"danger_total,omitzero"`
}

type table struct {
	Terrain rules.Terrain `json:"terrain"`
	Foods   []food        `json:"foods"`
}

type food struct {
	Name   rules.Name `json:"name"`
	Kind   rules.Kind `json:"kind"`
	Place  rules.Name `json:"place,omitzero"`
	Weight int        `json:"weight"`
	Note   string     `json:"note,omitzero"`
}
