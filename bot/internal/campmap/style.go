package campmap

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"

	"forager/rules"
)

// The map brings its own paper, so it reads the same on any theme.
var (
	paper = color.RGBA{0xf7, 0xf0, 0xde, 0xff}
	sepia = color.RGBA{0x5c, 0x49, 0x30, 0xff}
	bark  = color.RGBA{0x85, 0x6d, 0x48, 0xff}
	soot  = color.RGBA{0x2b, 0x22, 0x14, 0xff}
	green = color.RGBA{0x2f, 0x7d, 0x46, 0xff}
	amber = color.RGBA{0xee, 0xb0, 0x3c, 0xff}
	ember = color.RGBA{0xc2, 0x5a, 0x1c, 0xff}
	rust  = color.RGBA{0x74, 0x24, 0x1e, 0xff}
	stone = color.RGBA{0x93, 0x99, 0x9a, 0xff}
	sage  = color.RGBA{0xb4, 0xbf, 0x90, 0xff}

	// Unvisited land fades with each ring.
	haze = [...]color.RGBA{
		{0xdd, 0xcc, 0xa2, 0xff},
		{0xdd, 0xcc, 0xa2, 0xff},
		{0xe4, 0xd6, 0xb2, 0xff},
		{0xeb, 0xe0, 0xc3, 0xff},
	}
)

// A style is how an area is painted. Conditions differ in icon and in
// lightness as well as in hue.
type style struct {
	ground, ink color.RGBA
	icon        shape
	figure      string // empty when nothing is known
}

func styleOf(v rules.AreaView, ring int) (style, bool) {
	stock := fmt.Sprintf("%d/%d", v.Stock, v.Full)
	switch v.Condition {
	case rules.Unvisited:
		return style{haze[ring], sepia, nil, ""}, true
	case rules.Rich:
		return style{green, paper, sprig, stock}, true
	case rules.Thinning:
		return style{amber, soot, lastLeaf, stock}, true
	case rules.PickedOver:
		return style{ember, paper, bareTwig, stock}, true
	case rules.Stripped:
		return style{rust, paper, hourglass, fmt.Sprintf("%dd", v.RecoversIn)}, true
	case rules.Empty:
		return style{stone, soot, cross, "none"}, true
	}
	return style{}, false
}

// newPalette has the map's colours, and for smooth edges the shades between
// each ground and what is painted on it.
func newPalette() (palette color.Palette) {
	const shades = 6
	blend := func(ground color.RGBA, inks ...color.RGBA) {
		for _, ink := range inks {
			for shade := 1; shade <= shades; shade++ {
				mix := func(from, to uint8) uint8 { return uint8((int(from)*(shades-shade) + int(to)*shade) / shades) }
				palette = append(palette, color.RGBA{mix(ground.R, ink.R), mix(ground.G, ink.G), mix(ground.B, ink.B), 0xff})
			}
		}
	}
	palette = color.Palette{paper}
	blend(paper, sepia, bark, soot, sage, green, amber, ember, rust, stone)
	blend(amber, soot)
	blend(stone, soot)
	for _, ground := range haze[1:] {
		palette = append(palette, ground)
		blend(ground, sepia)
	}
	return palette
}

// paletted gives a copy whose PNG is a third of the size, and far quicker to make.
// draw.Draw would do the same, but it searches the palette for every pixel.
func paletted(picture *image.RGBA) *image.Paletted {
	reduced := image.NewPaletted(picture.Rect, newPalette())
	nearest := map[uint32]uint8{}
	var last uint32
	var index uint8
	for i := range reduced.Pix {
		if pixel := binary.LittleEndian.Uint32(picture.Pix[4*i:]); pixel != last {
			var known bool
			if index, known = nearest[pixel]; !known {
				index = uint8(reduced.Palette.Index(picture.RGBAAt(i%picture.Rect.Dx(), i/picture.Rect.Dx())))
				nearest[pixel] = index
			}
			last = pixel
		}
		reduced.Pix[i] = index
	}
	return reduced
}
