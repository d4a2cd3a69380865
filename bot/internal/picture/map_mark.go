package picture

import (
	"image/color"
	"slices"
	"strings"

	"forager/bot/internal/slice"
	"forager/rules"
)

// A way is a kind of line that runs from hex to hex.
type way struct {
	name  string
	sides func(cell) rules.Sides
	pens  []pen // the lowest first
}

// A pen draws a line so many pixels wide, or a row of dots.
type pen struct {
	ink    color.RGBA
	width  float32
	dotted bool
}

// Each way is narrower than those under it, so that all show where they run together.
var ways = []way{
	{"River", func(c cell) rules.Sides { return c.Rivers }, []pen{{brook, 11, false}}},
	{"Road", func(c cell) rules.Sides { return c.Roads }, []pen{{sepia, 10, false}, {paper, 5, false}}},
	{"Way taken", func(c cell) rules.Sides { return c.trail }, []pen{{paper, 13, true}, {soot, 9, true}}},
	{"Course", func(c cell) rules.Sides { return c.course }, []pen{{berry, 6, false}}},
}

// paths cross a hex of the map: one bend between two sides, or else a spoke to each.
func paths(crossed rules.Sides) [][]point {
	var ends []point
	for side := range sides {
		if crossed.Has(side) {
			ends = append(ends, offset(rules.Hex{}, rules.Hex{}.Across(side)).times(cellRadius/2))
		}
	}
	if len(ends) == 2 {
		return [][]point{curve(ends[0], point{}, ends[1])}
	}
	return slice.Map(ends, func(end point) []point { return curve(end, point{}, end.times(-1))[:7] })
}

func (p *canvas) trace(with pen, path []point, at point) {
	var s shape
	if with.dotted {
		for i := 0; i < len(path); i += 3 {
			s = append(s, disc(path[i], with.width/2))
		}
	} else {
		s = stroke(with.width/2, path...)
	}
	p.fill(with.ink, s, at, 1)
}

var (
	counter = shape{disc(point{}, 1)}
	lozenge = shape{{{0, -1.2}, {1.2, 0}, {0, 1.2}, {-1.2, 0}}}
	walker  = shape{disc(point{0, -.34}, .25), curve(point{-.46, .54}, point{0, -.6}, point{.46, .54})}
	flag    = shape{line(point{-.3, .62}, point{-.3, -.62}, .08), {{-.3, -.62}, {.62, -.25}, {-.3, .12}}}
	canopy  = shape{{{0, -1.25}, {.85, -.4}, {1, .85}, {-1, .85}, {-.85, -.4}}}
	rim     = slices.Concat(edge(0), edge(1), edge(2), edge(3), edge(4), edge(5))
)

// A token stands on a hex, with a rim that sets it off from any ground.
type token struct {
	name             string
	rim, ground, ink color.RGBA
	outline, icon    shape
	iconSize         float32
}

var (
	ownParty   = token{"Your party", paper, berry, paper, counter, walker, 18}
	otherParty = token{"Other party", paper, dusk, paper, lozenge, walker, 15}
	goal       = token{"Destination", berry, paper, berry, counter, flag, 16}
)

func campToken(condition rules.Condition) token {
	s, _ := styleOf(rules.AreaView{Condition: condition}, 1)
	if condition == rules.Unvisited {
		return token{"Camp", paper, sepia, paper, canopy, tent, 10}
	}
	return token{"Camp: " + strings.ToLower(Legend(condition)), paper, s.ground, s.ink, canopy, s.icon, 11}
}

func (p *canvas) stand(t token, at point) {
	p.fill(t.rim, t.outline, at, 19)
	p.fill(t.ground, t.outline, at, 16)
	p.fill(t.ink, t.icon, at, t.iconSize)
}

// hatching is stripes across a hexagon, as far apart at any radius.
func hatching(radius float32) (stripes shape) {
	n := int(radius / 6)
	for i := range n {
		x := float32(2*i+1)/float32(n) - 1
		y := sin60 * min(1, 2-2*max(x, -x))
		stripes = append(stripes, line(point{x, -y}, point{x, y}, 1.25/radius))
	}
	return stripes
}
