package picture

import (
	"encoding/binary"
	"image"
	"image/color"
)

// A picture brings its own paper, so it reads the same on any theme.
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
	brook = color.RGBA{0x2a, 0x72, 0xc0, 0xff}
	berry = color.RGBA{0xd0, 0x1c, 0x3c, 0xff}
	dusk  = color.RGBA{0x3d, 0x2f, 0x86, 0xff}

	// Unvisited land fades with each ring.
	haze = [...]color.RGBA{
		{0xdd, 0xcc, 0xa2, 0xff},
		{0xdd, 0xcc, 0xa2, 0xff},
		{0xe4, 0xd6, 0xb2, 0xff},
		{0xeb, 0xe0, 0xc3, 0xff},
	}
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// mix goes so many parts of the whole way from one colour to another.
func mix(from, to color.RGBA, parts, whole int) color.RGBA {
	channel := func(from, to uint8) uint8 { return uint8((int(from)*(whole-parts) + int(to)*parts) / whole) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 0xff}
}

// shades are a ground and the steps from it to each ink, which make edges smooth.
func shades(steps int, ground color.RGBA, inks ...color.RGBA) color.Palette {
	palette := color.Palette{ground}
	for _, ink := range inks {
		for step := range steps {
			palette = append(palette, mix(ground, ink, step+1, steps))
		}
	}
	return palette
}

// paletted gives a copy whose PNG is a third of the size, and far quicker to make.
// draw.Draw would do the same, but it searches the palette for every pixel.
func paletted(picture *image.RGBA, palette color.Palette) *image.Paletted {
	reduced := image.NewPaletted(picture.Rect, palette)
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
