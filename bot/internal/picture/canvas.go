// Package picture draws the areas around a camp, and the GM's map. The same view
// gives the same bytes, and pictures may be drawn concurrently.
package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"forager/bot/internal/text"
	"forager/rules"
)

// A picture is twice as wide as a phone shows it, so words are at least 20 pixels high.
const width, margin = 720, 22

// A canvas is a picture being drawn. It has its own faces, since a face is not
// safe for concurrent use.
type canvas struct {
	*image.RGBA
	path                                                         vector.Rasterizer
	title, largeLabel, figure, label, bold, plain, small, narrow font.Face
}

func newCanvas(height int) *canvas {
	p := &canvas{
		RGBA:       image.NewRGBA(image.Rect(0, 0, width, height)),
		title:      newFace(gobold.TTF, 30),
		largeLabel: newFace(gobold.TTF, 28),
		figure:     newFace(gobold.TTF, 26),
		label:      newFace(gobold.TTF, 22),
		bold:       newFace(gobold.TTF, 21),
		plain:      newFace(gomedium.TTF, 21),
		small:      newFace(gomedium.TTF, 20),
		narrow:     newFace(gomedium.TTF, 17),
	}
	draw.Draw(p.RGBA, p.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	return p
}

// newFace cannot fail, since the fonts are compiled in.
func newFace(ttf []byte, pixels float64) font.Face {
	parsed, _ := opentype.Parse(ttf)
	face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72})
	return face
}

// fill paints a shape with its origin at a point and its unit size pixels long.
func (p *canvas) fill(ink color.RGBA, s shape, at point, size float32) {
	var box image.Rectangle // a rasterizer's work goes by its area
	for _, corner := range slices.Concat(s...) {
		x, y := at.x+corner.x*size, at.y+corner.y*size
		box = box.Union(image.Rect(int(x), int(y), int(x)+1, int(y)+1))
	}
	origin := at.add(point{float32(-box.Min.X), float32(-box.Min.Y)})
	p.path.Reset(box.Dx(), box.Dy())
	for _, polygon := range s {
		to := p.path.MoveTo
		for _, corner := range polygon {
			corner = origin.add(corner.times(size))
			to(corner.x, corner.y)
			to = p.path.LineTo
		}
		p.path.ClosePath()
	}
	mask := image.NewAlpha(p.path.Bounds()) // quicker than rasterizing straight onto the picture
	p.path.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(p.RGBA, box, image.NewUniform(ink), image.Point{}, mask, image.Point{}, draw.Over)
}

// write paints words whose baseline starts at a point.
func (p *canvas) write(ink color.RGBA, face font.Face, words string, at point) {
	dot := fixed.Point26_6{X: fixed.Int26_6(at.x * 64), Y: fixed.Int26_6(at.y * 64)}
	drawer := font.Drawer{Dst: p.RGBA, Src: image.NewUniform(ink), Face: face, Dot: dot}
	drawer.DrawString(words)
}

func (p *canvas) writeCentred(ink color.RGBA, face font.Face, words string, at point) {
	p.write(ink, face, words, at.add(point{-widthOf(face, words) / 2, 0}))
}

func widthOf(face font.Face, words string) float32 {
	return float32(font.MeasureString(face, words)) / 64
}

// drawable reports whether there are words, and the face has all their letters.
func drawable(face font.Face, words string) bool {
	return words != "" && !strings.ContainsFunc(words, func(r rune) bool { _, has := face.GlyphAdvance(r); return !has })
}

// fitted clips words to a width. It is empty unless they are drawable.
func fitted(face font.Face, words string, most float32) string {
	if !drawable(face, words) {
		return ""
	}
	for n := rules.MaxName; widthOf(face, words) > most; n-- {
		words = text.Clip(words, n)
	}
	return words
}

func (p *canvas) encode(palette color.Palette) ([]byte, error) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, paletted(p.RGBA, palette)); err != nil {
		return nil, fmt.Errorf("encode the picture: %w", err)
	}
	return file.Bytes(), nil
}
