package picture

import "forager/rules"

const (
	radius = 62 // from an area's centre to its corner, in pixels
	gutter = 5  // how much of the radius is left as paper
)

// hexes places each area. A ring starts straight above the camp and runs clockwise.
var hexes = func() (hexes [rules.AreaCount]rules.Hex) {
	for id, ring := 1, 1; id < len(hexes); ring++ {
		at := rules.Hex{R: -ring}
		for i := range 6 * ring {
			hexes[id] = at
			at = at.Across(rules.Side(i/ring+2) % sides)
			id++
		}
	}
	return hexes
}()

func centre(id rules.AreaID) point {
	return point{width / 2, 398}.add(offset(hexes[0], hexes[id]).times(radius))
}
