package picture

import (
	"fmt"
	"slices"

	"forager/bot/internal/text"
	"forager/rules"
)

const campHeight = 930

// Camp gives a PNG of a camp's areas, indexed by their IDs, with a legend.
func Camp(areas [rules.AreaCount]rules.AreaView, day rules.Day) ([]byte, error) {
	p := newCanvas(campHeight)
	p.campHeading(day)
	p.contours()
	for id := range rules.AreaID(rules.AreaCount) {
		style, ok := styleOf(areas[id], id.Ring())
		if !ok {
			return nil, fmt.Errorf("area %v has the unknown condition %q", id, areas[id].Condition)
		}
		p.area(id, style)
	}
	p.campLegend()
	return p.encode(slices.Concat(
		shades(6, paper, sepia, bark, soot, sage, green, amber, ember, rust, stone), shades(6, amber, soot), shades(6, stone, soot),
		shades(6, haze[1], sepia), shades(6, haze[2], sepia), shades(6, haze[3], sepia),
	))
}

// area paints one hex: its label, what stands there, and the walk to it.
func (p *canvas) area(id rules.AreaID, s style) {
	at := centre(id)
	p.fill(s.ground, hexagon, at, radius-gutter)

	walk := at.add(point{0, 30})
	if s.figure == "" {
		p.writeCentred(s.ink, p.largeLabel, id.String(), at.add(point{0, 2}))
	} else {
		const iconWidth = 26
		left := at.add(point{-(iconWidth + widthOf(p.figure, s.figure)) / 2, 0})
		p.writeCentred(s.ink, p.label, id.String(), at.add(point{0, -23}))
		p.fill(s.ink, s.icon, left.add(point{10, 0}), 12)
		p.write(s.ink, p.figure, s.figure, left.add(point{iconWidth, 10}))
		walk.y += 10
	}

	if id == 0 {
		p.fill(s.ink, tent, walk.add(point{0, -8}), 15)
		return
	}
	oneWay := id.Walk() / 2 / rules.Hour
	p.writeCentred(s.ink, p.plain, fmt.Sprintf("%dh", int(oneWay)), walk)
}

// contours draws a line around each ring, where the walk grows by an hour.
func (p *canvas) contours() {
	for id := range rules.AreaID(rules.AreaCount) {
		for side := range sides {
			if hexes[id].Across(side).Distance(hexes[0]) > id.Ring() {
				p.fill(bark, edge(side), centre(id), radius)
			}
		}
	}
}

// campHeading fills the corners that the hexes leave bare.
func (p *canvas) campHeading(day rules.Day) {
	p.write(sepia, p.title, "Around camp", point{margin, 48})
	p.write(sepia, p.plain, "Three-mile areas", point{margin, 76})
	p.write(soot, p.bold, "Day "+text.Number(day), point{margin, 104})
	p.fill(sage, bough, point{width - 100, 62}, 62)
}

func (p *canvas) campLegend() {
	const swatches, figures = 815, 906
	for i, condition := range conditions {
		s, _ := styleOf(rules.AreaView{Condition: condition}, 1)
		at := point{[]float32{margin, 288, 526}[i%3] + 19, float32(swatches + 42*(i/3))}
		p.fill(s.ground, hexagon, at, 19)
		p.fill(s.ink, s.icon, at, 11)
		p.write(soot, p.plain, Legend(condition), at.add(point{24, 8}))
	}
	for _, key := range []struct {
		x               float32
		figure, meaning string
	}{
		{margin, "14/24", " rations now / full"},
		{288, "90d", " days to recover"},
		{526, "2h", " walk each way"},
	} {
		p.write(soot, p.bold, key.figure, point{key.x, figures})
		p.write(soot, p.plain, key.meaning, point{key.x + widthOf(p.bold, key.figure), figures})
	}
}
