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
