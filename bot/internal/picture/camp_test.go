package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"sync"
	"testing"

	"forager/rules"
)

type camp = [rules.AreaCount]rules.AreaView

// widest has each condition with its longest figure, unvisited first.
var widest = []rules.AreaView{
	{Condition: rules.Unvisited},
	{Condition: rules.Rich, Stock: 28, Full: 28},
	{Condition: rules.Thinning, Stock: 14, Full: 28},
	{Condition: rules.Stripped, Full: 28, RecoversIn: 365},
	{Condition: rules.Empty},
}

// campOf deals the views in turn over the areas.
func campOf(views ...rules.AreaView) (areas camp) {
	for id := range areas {
		areas[id] = views[id%len(views)]
		areas[id].ID = rules.AreaID(id)
	}
	return areas
}

func drawn(t *testing.T, areas camp) *image.Paletted {
	t.Helper()
	file, err := Camp(areas, 1)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return img.(*image.Paletted)
}

func changes(a, b *image.Paletted) (changed []point) {
	for i := range a.Pix {
		if a.Palette[a.Pix[i]] != b.Palette[b.Pix[i]] {
			changed = append(changed, point{float32(i%a.Stride) + .5, float32(i/a.Stride) + .5})
		}
	}
	return changed
}

// depth is how many pixels inside an area's painted hex a point lies.
func depth(id rules.AreaID, p point) float64 {
	x, y := math.Abs(float64(p.x-centre(id).x)), math.Abs(float64(p.y-centre(id).y))
	return sin60*(radius-gutter) - max(y, sin60*x+y/2)
}

func TestAnAreaChangesOnlyItsOwnHex(t *testing.T) {
	before := drawn(t, campOf(widest[0]))
	for i, id := range []rules.AreaID{0, 4, 18, 36} {
		areas := campOf(widest[0])
		areas[id] = widest[1+i]
		changed := changes(before, drawn(t, areas))
		if len(changed) == 0 {
			t.Errorf("%v looks unvisited when %s", id, areas[id].Condition)
		}
		for _, p := range changed {
			if depth(id, p) < -1 {
				t.Fatalf("changing %v changed %v", id, p)
			}
		}
	}
}

func TestEveryFigureShows(t *testing.T) {
	for _, pair := range [][2]rules.AreaView{
		{widest[1], {Condition: rules.Rich, Stock: 27, Full: 28}},
		{widest[2], {Condition: rules.Thinning, Stock: 14, Full: 29}},
		{widest[3], {Condition: rules.Stripped, Full: 28, RecoversIn: 364}},
	} {
		if len(changes(drawn(t, campOf(pair[0])), drawn(t, campOf(pair[1])))) == 0 {
			t.Errorf("%+v looks like %+v", pair[0], pair[1])
		}
	}
}

func TestWritingKeepsClearOfTheEdge(t *testing.T) {
	for _, view := range widest {
		img := drawn(t, campOf(view))
		for _, id := range []rules.AreaID{0, 18, 36} {
			s, _ := styleOf(view, id.Ring())
			for i, index := range img.Pix {
				p := point{float32(i%img.Stride) + .5, float32(i/img.Stride) + .5}
				if d := depth(id, p); 1 < d && d < 3 && img.Palette[index] != s.ground {
					t.Fatalf("%v, %s, has ink at %v", id, view.Condition, p)
				}
			}
		}
	}
}

func TestConditionsDifferInGreyscale(t *testing.T) {
	img := drawn(t, campOf(widest...))
	grey := func(id rules.AreaID) float64 {
		at := centre(id)
		return float64(color.GrayModel.Convert(img.At(int(at.x)-25, int(at.y)+35)).(color.Gray).Y)
	}
	for a := range rules.AreaID(rules.AreaCount) {
		for b := range a {
			ca, cb := widest[int(a)%len(widest)].Condition, widest[int(b)%len(widest)].Condition
			if ca != cb && math.Abs(grey(a)-grey(b)) < 20 {
				t.Fatalf("%s %v is grey %v and %s %v is %v", ca, a, grey(a), cb, b, grey(b))
			}
		}
	}
}

func TestConcurrentDrawsGiveTheSameBytes(t *testing.T) {
	var files [4][]byte
	var wg sync.WaitGroup
	for i := range files {
		wg.Go(func() { files[i], _ = Camp(campOf(widest...), 1) })
	}
	wg.Wait()
	for i, file := range files {
		if len(file) == 0 || !bytes.Equal(file, files[0]) {
			t.Errorf("picture %d, of %d bytes, is empty or differs from the first", i, len(file))
		}
	}
}

func TestUnknownConditionIsNamed(t *testing.T) {
	areas := campOf(widest[0])
	areas[7].Condition = "flooded"
	if _, err := Camp(areas, 1); err == nil || !strings.Contains(err.Error(), `B1 has the unknown condition "flooded"`) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkCamp(b *testing.B) {
	areas := campOf(widest...)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Camp(areas, 1); err != nil {
			b.Fatal(err)
		}
	}
}
