// Package limit holds the size limits that typed commands and imported files
// share. Those that the rules themselves need are in package rules.
package limit

import "forager/rules"

// Limits on a server and on a campaign.
const (
	Campaigns        = 1000 // in one server
	Characters       = 500
	PlayerCharacters = 25 // of one player who is no GM
	Parties          = 200
	Regions          = 500
	Camps            = 500
	Foods            = 5000      // in the campaign's own tables
	Drinks           = 1_000_000 // in one batch, which is more than any skins hold
	HomesLength      = 1000      // characters in one list of home terrains
	Knowledge        = 100_000   // foods tasted or known, added up over the characters, so that an export can hold them
	GMs              = 100
	Day              = 1_000_000_000
)

// Rations is what one batch may hold.
var Rations = rules.Range[int]{Least: 1, Most: 100_000}

// Everyone stands for the whole party where a character is named, so no
// character may have it as a name.
const Everyone = "all"
