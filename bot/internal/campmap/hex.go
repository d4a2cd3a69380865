package campmap

import "forager/rules"

const (
	radius = 62 // from a hex's centre to its corner, in pixels
	gutter = 5  // how much of the radius is left as paper
	sin60  = 0.8660254
)

// A hex is flat-topped, and placed by axial coordinates: q runs right and r down.
type hex struct{ q, r int }

// steps lead to a hex's neighbours, clockwise from the top.
var steps = [6]hex{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}

// hexes places each area. A ring starts straight above the camp and runs clockwise.
var hexes = func() (hexes [rules.AreaCount]hex) {
	for id, ring := 1, 1; id < len(hexes); ring++ {
		at := hex{0, -ring}
		for i := range 6 * ring {
			hexes[id] = at
			at = at.add(steps[(i/ring+2)%6])
			id++
		}
	}
	return hexes
}()

func (h hex) add(step hex) hex { return hex{h.q + step.q, h.r + step.r} }

func (h hex) ring() int { return max(h.q, -h.q, h.r, -h.r, h.q+h.r, -h.q-h.r) }

func centre(id rules.AreaID) point {
	q, r := float32(hexes[id].q), float32(hexes[id].r)
	return point{width / 2, 398}.add(point{1.5 * q, sin60 * (2*r + q)}.times(radius))
}
