package campmap

import (
	"encoding/binary"
	"image"
	"image/color"
)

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
	blend(paper, sepia, bark, soot, sage, green, amber, rust, stone)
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
