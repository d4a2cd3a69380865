package picture

import (
	"image/color"
	"slices"
	"sync"

	"forager/rules"
)

// A look is how a terrain is painted.
type look struct {
	ground color.RGBA
	sign   shape
}

// ink is the ground's own hue, far darker. Every ground is light enough for it.
func (l look) ink() color.RGBA {
	deepen := func(c uint8) uint8 { return uint8(int(c) * int(c) / 600) }
	return color.RGBA{deepen(l.ground.R), deepen(l.ground.G), deepen(l.ground.B), 0xff}
}

// colours are paler under a veil.
func (l look) colours(veiled bool) (ground, ink color.RGBA) {
	if veiled {
		return mix(l.ground, paper, 3, 5), mix(l.ink(), paper, 1, 4)
	}
	return l.ground, l.ink()
}

var looks = sync.OnceValue(func() map[rules.Terrain]look {
	const pen = .09
	of := slices.Concat[shape]
	wave := stroke(pen, slices.Concat(
		curve(point{-.9, 0}, point{-.6, -.32}, point{-.3, 0}), curve(point{-.3, 0}, point{0, .32}, point{.3, 0})[1:], curve(point{.3, 0}, point{.6, -.32}, point{.9, 0})[1:],
	)...)
	fir := shape{{{0, -1}, {.42, -.25}, {.2, -.25}, {.62, .55}, {.1, .55}, {.1, .95}, {-.1, .95}, {-.1, .55}, {-.62, .55}, {-.2, -.25}, {-.42, -.25}}}
	tuft := shape{leaf(point{0, .5}, point{0, -.6}), leaf(point{-.1, .5}, point{-.7, -.2}), leaf(point{.1, .5}, point{.7, -.2})}
	crown := point{.1, -.4}
	return map[rules.Terrain]look{
		"fields": {rgb(0xdfdc8c), shape{
			line(point{0, 1}, point{0, -.4}, .06), leaf(point{0, -.3}, point{0, -1.05}),
			leaf(point{0, -.05}, point{-.55, -.6}), leaf(point{0, -.05}, point{.55, -.6}),
			leaf(point{0, .5}, point{-.6, -.05}), leaf(point{0, .5}, point{.6, -.05}),
		}},
		"woodland": {rgb(0x9cc878), shape{
			line(point{0, .95}, point{0, 0}, .11), disc(point{0, -.48}, .46), disc(point{-.4, 0}, .42), disc(point{.4, 0}, .42),
		}},
		"deep-forest": {rgb(0x6ea878), of(fir.moved(point{-.5, .15}, .8), fir.moved(point{.45, -.05}, .95))},
		"jungle": {rgb(0x5cc29a), of(stroke(pen, curve(point{-.2, .9}, point{.15, .3}, crown)...), shape{
			leaf(crown, point{-.9, -.05}), leaf(crown, point{-.6, -.95}), leaf(crown, point{.7, -1}), leaf(crown, point{1, 0}),
		})},
		"swamp": {rgb(0xa2b49c), of(
			stroke(.05, point{-.25, .6}, point{-.4, -.75}), stroke(.15, point{-.34, -.15}, point{-.38, -.55}),
			stroke(.05, point{.2, .6}, point{.35, -1}), stroke(.15, point{.29, -.35}, point{.33, -.75}),
			stroke(pen, point{-.9, .6}, point{.9, .6}), stroke(pen, point{-.45, .92}, point{.45, .92}),
		)},
		"riverbank": {rgb(0xb6e0bc), of(tuft.moved(point{0, -.25}, 1.05), wave.moved(point{0, .7}, 1))},
		"coast": {rgb(0xf2e2ac), of(
			shape{disc(point{0, -.75}, .2)}, stroke(pen, point{0, -.7}, point{0, .8}), stroke(pen, point{-.38, -.3}, point{.38, -.3}),
			stroke(pen, curve(point{-.75, .25}, point{0, 1.4}, point{.75, .25})...),
		)},
		"hills": {rgb(0xd6b47c), of(
			stroke(pen, curve(point{-1, .6}, point{-.35, -1}, point{.35, .6})...), stroke(pen, curve(point{-.05, -.2}, point{.5, -1}, point{1, .35})...),
		)},
		"scrubland": {rgb(0xc8c294), of(tuft.moved(point{-.45, -.25}, .8), tuft.moved(point{.45, .45}, .8))},
		"treeline": {rgb(0xa8c4bc), of(
			stroke(pen, point{-.25, -.2}, point{.25, -.85}, point{1, .75}), fir.moved(point{-.4, .3}, .68),
		)},
		"tundra": {rgb(0xd8dcd0), of(
			stroke(pen, point{-.9, -.05}, point{0, -.05}), shape{disc(point{-.65, -.42}, .14), disc(point{-.25, -.42}, .14)},
			stroke(pen, point{0, .65}, point{.9, .65}), shape{disc(point{.25, .28}, .14), disc(point{.65, .28}, .14)},
		)},
		"desert": {rgb(0xf4c878), of(
			stroke(.16, point{0, .85}, point{0, -.8}),
			stroke(.12, point{0, .35}, point{-.55, .25}, point{-.55, -.25}), stroke(.12, point{0, .1}, point{.55, 0}, point{.55, -.5}),
		)},
		"glacier": {rgb(0xd8f0f8), of(
			stroke(pen, point{0, -.9}, point{0, .9}), stroke(pen, point{-.78, -.45}, point{.78, .45}), stroke(pen, point{-.78, .45}, point{.78, -.45}),
			hexagon.moved(point{}, .36),
		)},
		"high-mountain": {rgb(0xb8b0b0), shape{{{-1.05, .75}, {-.25, -.95}, {.25, .05}, {.5, -.35}, {1.05, .75}}}},
		"caverns": {rgb(0xa898a8), shape{slices.Concat(
			curve(point{-.95, .75}, point{0, -2.3}, point{.95, .75}), curve(point{.42, .75}, point{0, -.9}, point{-.42, .75}),
		)}},
		rules.OpenWater: {rgb(0x9ccaea), of(wave.moved(point{0, -.25}, .9), wave.moved(point{0, .3}, .9))},
	}
})

// A GM's own terrains take these in turn. As the two lists differ in length, 30 differ in sign or colour.
var (
	ownGrounds = []color.RGBA{rgb(0xe4b0c4), rgb(0xc4b8ec), rgb(0xeca890), rgb(0x94d8d8), rgb(0xd4a8dc)}
	ownSigns   = []shape{
		{{{0, -.9}, {.65, 0}, {0, .9}, {-.65, 0}}},
		{disc(point{0, -.45}, .3), disc(point{-.5, .4}, .3), disc(point{.5, .4}, .3)},
		{{{0, -.95}, {.22, -.22}, {.95, 0}, {.22, .22}, {0, .95}, {-.22, .22}, {-.95, 0}, {-.22, -.22}}},
		{{{-.7, -.7}, {0, -.7}, {0, 0}, {-.7, 0}}, {{0, 0}, {.7, 0}, {.7, .7}, {0, .7}}},
		{{{.35, -.95}, {.1, -.15}, {.55, -.15}, {-.35, .95}, {-.1, .15}, {-.55, .15}}},
		{{{-.75, -.6}, {.75, -.6}, {0, .8}}},
	}
)

// looksOf gives each of the terrains a look of its own.
func looksOf(terrains []rules.Terrain) map[rules.Terrain]look {
	given, own := map[rules.Terrain]look{}, 0
	for _, t := range terrains {
		l, known := looks()[t]
		if !known {
			l = look{ownGrounds[own%len(ownGrounds)], ownSigns[own%len(ownSigns)]}
			own++
		}
		given[t] = l
	}
	return given
}
