package campmap

import "forager/rules"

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
