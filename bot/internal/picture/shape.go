package picture

import (
	"math"
	"slices"

	"forager/bot/internal/slice"
	"forager/rules"
)

const (
	sin60            = 0.8660254
	sides rules.Side = 6
)

// A point has y running down the picture.
type point struct{ x, y float32 }

func (p point) add(q point) point     { return point{p.x + q.x, p.y + q.y} }
func (p point) times(k float32) point { return point{p.x * k, p.y * k} }

// A shape is a set of polygons around the origin. They wind clockwise, so that
// overlaps add up instead of cancelling.
type shape [][]point

var corners = []point{{-.5, -sin60}, {.5, -sin60}, {1, 0}, {.5, sin60}, {-.5, sin60}, {-1, 0}}

var (
	hexagon = shape{corners}
	sprig   = shape{
		line(point{0, 1}, point{0, -.1}, .09),
		leaf(point{0, .1}, point{0, -1.1}),
		leaf(point{0, .65}, point{-.9, -.2}),
		leaf(point{0, .65}, point{.9, -.2}),
	}
	lastLeaf = shape{
		line(point{-.55, .9}, point{-.2, .25}, .09),
		leaf(point{-.35, .55}, point{.55, -1}),
	}
	bareTwig = shape{
		line(point{-.3, .95}, point{.25, -.9}, .1),
		line(point{-.1, .3}, point{-.7, -.35}, .09),
		line(point{0, -.05}, point{.7, -.4}, .09),
	}
	hourglass = shape{
		line(point{-.65, -.85}, point{.65, -.85}, .1),
		{{-.55, -.65}, {.55, -.65}, {.08, 0}, {.55, .65}, {-.55, .65}, {-.08, 0}},
		line(point{-.65, .85}, point{.65, .85}, .1),
	}
	cross = shape{line(point{-.55, -.5}, point{.55, .6}, .15), line(point{.55, -.5}, point{-.55, .6}, .15)}
	tent  = shape{{{0, -.8}, {1, .7}, {.3, .7}, {0, -.05}, {-.3, .7}, {-1, .7}}}
	bough = shape{
		line(point{-1.15, -.3}, point{.7, .18}, .018),
		leaf(point{-.85, -.22}, point{-.35, -.62}), leaf(point{-.7, -.18}, point{-.42, .38}),
		leaf(point{-.35, -.09}, point{.2, -.52}), leaf(point{-.2, -.05}, point{.1, .55}),
		leaf(point{.15, .04}, point{.7, -.35}), leaf(point{.3, .08}, point{.6, .64}),
		leaf(point{.6, .155}, point{1.24, .32}),
	}
)

// offset is from the centre of one hex to that of another, where a hexagon's radius is 1.
func offset(from, to rules.Hex) point {
	q, r := float32(to.Q-from.Q), float32(to.R-from.R)
	return point{1.5 * q, sin60 * (2*r + q)}
}

// edge is one side of a hexagon.
func edge(side rules.Side) shape { return shape{line(corners[side], corners[(side+1)%sides], .02)} }

func line(from, to point, halfWidth float32) []point {
	along := to.add(from.times(-1))
	across := point{along.y, -along.x}.times(halfWidth / float32(math.Hypot(float64(along.x), float64(along.y))))
	back := across.times(-1)
	return []point{from.add(across), to.add(across), to.add(back), from.add(back)}
}

func leaf(base, tip point) []point {
	const segments = 10
	along := tip.add(base.times(-1))
	var left, right []point
	for i := range segments + 1 {
		t := float32(i) / segments
		rib, bulge := base.add(along.times(t)), point{along.y, -along.x}.times(t*(1-t))
		left, right = append(left, rib.add(bulge)), append(right, rib.add(bulge.times(-1)))
	}
	slices.Reverse(right)
	return append(left, right...)
}

func disc(centre point, radius float32) []point {
	rim := make([]point, 20)
	for i := range rim {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(rim)))
		rim[i] = centre.add(point{float32(cos), float32(sin)}.times(radius))
	}
	return rim
}

// curve leaves one point towards a second, and bends to reach a third.
func curve(from, towards, to point) []point {
	points := make([]point, 13)
	for i := range points {
		t := float32(i) / float32(len(points)-1)
		points[i] = from.times((1 - t) * (1 - t)).add(towards.times(2 * t * (1 - t))).add(to.times(t * t))
	}
	return points
}

// stroke is a line through points, with round ends.
func stroke(halfWidth float32, points ...point) shape {
	const joint = .85 // a joint as wide as the line would show as a bump on its edge
	s := shape{disc(points[0], halfWidth), disc(points[len(points)-1], halfWidth)}
	for i, to := range points[1:] {
		s = append(s, line(points[i], to, halfWidth), disc(to, joint*halfWidth))
	}
	return s
}

// moved scales a shape, and puts its origin at a point.
func (s shape) moved(to point, size float32) shape {
	return slice.Map(s, func(polygon []point) []point {
		return slice.Map(polygon, func(p point) point { return to.add(p.times(size)) })
	})
}
