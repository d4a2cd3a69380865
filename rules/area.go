package rules

import (
	"fmt"
	"strings"
)

// AreaCount is how many areas a camp has: its own, and rings of 6, 12 and 18.
const AreaCount = 37

// An AreaID is one of a camp's three-mile areas, numbered outwards from 0,
// the camp's own: camp, A1 to A6, B1 to B12, C1 to C18.
type AreaID int

// Ring is how many areas from the camp this one lies, 0 to 3.
func (a AreaID) Ring() int {
	ring := 0
	for a > lastOfRing(ring) {
		ring++
	}
	return ring
}

func lastOfRing(ring int) AreaID { return AreaID(3 * ring * (ring + 1)) }

// Walk is the time to the area and back: an hour each way for each ring.
func (a AreaID) Walk() Minutes { return Minutes(2*a.Ring()) * Hour }

func (a AreaID) String() string {
	ring := a.Ring()
	if ring == 0 {
		return "camp"
	}
	return fmt.Sprintf("%c%d", 'A'+ring-1, int(a-lastOfRing(ring-1)))
}

// ParseArea reads an area's label, such as "camp" or "b 12".
func ParseArea(label string) (AreaID, bool) {
	key := strings.ReplaceAll(string(Name(label).Key()), "-", "")
	for id := range AreaID(AreaCount) {
		if strings.EqualFold(id.String(), key) {
			return id, true
		}
	}
	return 0, false
}

// A Condition is how an area looks on the map.
type Condition string

// The conditions of an area.
const (
	Unvisited  Condition = "unvisited"
	Rich       Condition = "rich"        // more than half its full stock stands
	Thinning   Condition = "thinning"    // half or less
	PickedOver Condition = "picked over" // only the ration that a harvest spares
	Stripped   Condition = "stripped"
	Empty      Condition = "empty" // it has no nodes
)

// An AreaView is what the party knows of an area on one day.
type AreaView struct {
	ID         AreaID
	Condition  Condition
	Stock      int // whole rations standing
	Full       int // whole rations when untouched
	RecoversIn int // days, when stripped
}

// An Area is a visited area. Regrowth is worked out from the day, so an area
// changes only when someone takes from it.
type Area struct {
	ID    AreaID
	Nodes []Food // only Name, Kind and Place are remembered
	Stock Stock  // as it stood on the day AsOf
	AsOf  Day
}

// Stock is standing food in 365ths of a ration, so that a day's regrowth is a
// whole number and no fraction is ever lost.
type Stock int

const (
	year                = 365
	ration        Stock = year
	stockPerNode        = 4 // a day's work takes a quarter of what is there
	rationsToKeep       = 1 // what a harvest leaves unless told to strip
)

// Full is the area's stock when untouched.
func (a *Area) Full() Stock { return Stock(stockPerNode*len(a.Nodes)) * ration }

// view is the area on the given day.
func (a *Area) view(day Day, depletion bool) AreaView {
	stock := a.Full()
	if depletion {
		stock = a.stockOn(day)
	}
	v := AreaView{ID: a.ID, Condition: Rich, Stock: int(stock / ration), Full: int(a.Full() / ration)}
	switch {
	case len(a.Nodes) == 0:
		v.Condition = Empty
	case stock < ration:
		v.Condition, v.RecoversIn = Stripped, int(a.AsOf+year-day)
	case v.Stock == rationsToKeep:
		v.Condition = PickedOver
	case 2*stock <= a.Full():
		v.Condition = Thinning
	}
	return v
}

func (a *Area) stockOn(day Day) Stock {
	elapsed := min(max(0, day-a.AsOf), year) // a party that is behind finds it as it was left
	if a.Stock < ration && elapsed < year {
		return 0
	}
	return min(a.Full(), a.Stock+Stock(elapsed)*a.Full()/year)
}

// affords is the most rations that the whole rations in stock can pay for,
// when someone makes the nodes worth that much.
func (a *Area) affords(day Day, worth int, strip bool) int {
	spare := int(a.stockOn(day) / ration)
	if !strip {
		spare -= rationsToKeep
	}
	if spare <= 0 {
		return 0
	}
	return spare * worth / len(a.Nodes)
}

func (a *Area) take(day Day, worth, rations int) {
	if rations == 0 {
		return
	}
	cost := (rations*len(a.Nodes) + worth - 1) / worth
	if a.Stock == a.Full() { // only seen, and never taken from
		a.AsOf = day
	}
	a.Stock, a.AsOf = a.stockOn(day)-Stock(cost)*ration, max(a.AsOf, day)
}
