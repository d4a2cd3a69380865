package playtest

import (
	"fmt"
	"strings"
	"testing"
)

func onAPlain(b *testing.B, hexes, rows int) *game {
	b.Helper()
	g := newGame(b)
	g.file = plain(hexes, rows)
	g.play("/map import file:plain.csv", "/travel to:0505 now:true", "/character create name:Wren")
	return g
}

func BenchmarkMapImport(b *testing.B) {
	b.Run("10000", func(b *testing.B) {
		g := newGame(b, "/region set biome:lush")
		g.file = plain(10_000, 100)
		g.time(b, "/map import file:plain.csv", 1, "/undo")
	})
	b.Run("replace-20000", func(b *testing.B) { onAPlain(b, 20_000, 100).time(b, "/map import file:plain.csv", 0) })
	b.Run("undo-replace-20000", func(b *testing.B) {
		g := onAPlain(b, 20_000, 100)
		g.play("/map import file:plain.csv")
		g.time(b, "/undo", 1, "/map import file:plain.csv")
	})
}

// BenchmarkMapSize compares play on a small map with play on a large one.
func BenchmarkMapSize(b *testing.B) {
	for _, side := range []int{10, 100} {
		in := func(name string, measure func(*testing.B, *game)) {
			b.Run(fmt.Sprint(name, "/", side*side), func(b *testing.B) { measure(b, onAPlain(b, side*side, side)) })
		}
		in("picture", func(b *testing.B, g *game) { b.Helper(); g.time(b, "/map show all:true", 0) })
		in("forage", func(b *testing.B, g *game) {
			b.Helper()
			g.play("/region set biome:lush name:Fields") // or the daylight runs out
			g.timeForaging(b)
		})
		in("day", func(b *testing.B, g *game) { b.Helper(); g.time(b, "/day meals:none", 0) })
		in("day-moving", func(b *testing.B, g *game) {
			b.Helper()
			g.play("/travel to:0509")
			g.time(b, "/day meals:none", 1, "/undo")
		})
	}
}

// BenchmarkMapPlaces looks among 20,000 labels.
func BenchmarkMapPlaces(b *testing.B) {
	for _, who := range []string{"gm", "Wren"} {
		b.Run("suggest/"+who, func(b *testing.B) {
			g := onAPlain(b, 20_000, 100).as(who)
			for b.Loop() {
				if g.suggest("/travel to:farm 40", "to") == nil {
					b.Fatal("want a suggestion")
				}
			}
		})
	}
	b.Run("unknown", func(b *testing.B) {
		g := onAPlain(b, 20_000, 100)
		for b.Loop() {
			g.says(g.try("/travel to:"+strings.Repeat("Form 1,", 30)), "No hex or known place")
		}
	})
}
