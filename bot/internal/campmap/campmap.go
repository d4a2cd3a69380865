// Package campmap draws the areas around a camp as a picture.
package campmap

import (
	"bytes"
	"fmt"
	"image/png"

	"forager/rules"
)

// The picture is twice as wide as a phone shows it, so no type is under 20 pixels.
const width, height = 720, 890

// Draw gives a PNG of a camp's areas, indexed by their IDs, with a legend. The
// same areas give the same bytes. It is safe for concurrent use.
func Draw(areas [rules.AreaCount]rules.AreaView) ([]byte, error) {
	p := newPicture()
	p.heading()
	p.contours()
	for id := range rules.AreaID(rules.AreaCount) {
		style, ok := styleOf(areas[id], id.Ring())
		if !ok {
			return nil, fmt.Errorf("area %v has the unknown condition %q", id, areas[id].Condition)
		}
		p.area(id, style)
	}
	p.legend()

	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, paletted(p.RGBA)); err != nil {
		return nil, fmt.Errorf("encode the map: %w", err)
	}
	return file.Bytes(), nil
}

// area paints one hex: its label, what stands there, and the walk to it.
func (p *picture) area(id rules.AreaID, s style) {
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
func (p *picture) contours() {
	for id := range rules.AreaID(rules.AreaCount) {
		for side, step := range steps {
			if hexes[id].add(step).ring() > id.Ring() {
				p.fill(bark, edge(side), centre(id), radius)
			}
		}
	}
}

const margin = 22

// heading fills the corners that the hexes leave bare.
func (p *picture) heading() {
	p.write(sepia, p.title, "Around camp", point{margin, 48})
	p.write(sepia, p.plain, "Three-mile areas", point{margin, 76})
	p.fill(sage, bough, point{width - 100, 62}, 62)
}

func (p *picture) legend() {
	const swatches, figures = 815, 866
	for _, key := range []struct {
		x         float32
		condition rules.Condition
		name      string
	}{
		{margin, rules.Rich, "Rich"},
		{130, rules.Thinning, "Thinning"},
		{277, rules.Stripped, "Stripped"},
		{424, rules.Empty, "Nothing"},
		{566, rules.Unvisited, "Unvisited"},
	} {
		s, _ := styleOf(rules.AreaView{Condition: key.condition}, 1)
		at := point{key.x + 19, swatches}
		p.fill(s.ground, hexagon, at, 19)
		p.fill(s.ink, s.icon, at, 11)
		p.write(soot, p.plain, key.name, at.add(point{24, 8}))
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
