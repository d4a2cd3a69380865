package commands

import (
	"slices"
	"strings"
	"sync"

	"forager/bot/internal/limit"
	"forager/bot/internal/picture"
	"forager/bot/internal/reply"
	"forager/bot/internal/route"
	"forager/bot/internal/slice"
	"forager/bot/internal/text"
	"forager/rules"
	"forager/storage"
)

func aMap(c *route.Call) error {
	if err := aCampaign(c); err != nil || c.Ledger.MapLayout != "" {
		return err
	}
	return reply.Refusef("This campaign has no map. A GM brings one with `/map import`.")
}

func atlas(c *route.Call) *rules.Atlas { return c.Ledger.Atlas(limit.Regions) }

// hexOption completes from the labels that the caller may know.
func hexOption(description string) route.Param[string] {
	return route.Text("hex", description, asTyped).Completed(route.Among(landmarks))
}

func landmarks(c *route.Call) []rules.Name {
	return slice.Map(c.Ledger.Landmarks(c.IsGM()), func(t rules.Tile) rules.Name { return t.Label })
}

// A gazetteer finds places by their numbers, or by the labels that the caller may know.
type gazetteer struct {
	c       *route.Call
	byLabel func() map[rules.Key][]rules.Coord
}

func newGazetteer(c *route.Call) gazetteer {
	return gazetteer{c, sync.OnceValue(func() map[rules.Key][]rules.Coord {
		byLabel := map[rules.Key][]rules.Coord{}
		for _, t := range c.Ledger.Landmarks(c.IsGM()) {
			byLabel[t.Label.Key()] = append(byLabel[t.Label.Key()], t.At)
		}
		return byLabel
	})}
}

func (g gazetteer) matches(typed string) []rules.Coord {
	if at, isNumber := rules.ParseCoord(typed); isNumber {
		return []rules.Coord{at}
	}
	return g.byLabel()[rules.Name(typed).Key()]
}

func (g gazetteer) find(typed string) (rules.Coord, error) {
	if found := g.matches(typed); len(found) == 1 {
		return found[0], nil
	}
	return rules.Coord{}, g.refuse(typed)
}

// refuse is for what names no place, or several.
func (g gazetteer) refuse(typed string) error {
	quoted := text.Quote(strings.TrimSpace(typed))
	if found := g.matches(typed); found != nil {
		return reply.Refusef("%s is at %s. Give the hex that you mean.", quoted, text.Series(slice.Map(found, rules.Coord.String), "and"))
	}
	return reply.Refusef("No hex or known place is called %s. %s", quoted,
		didYouMean(landmarks(g.c), typed, "Give a hex as its column and then its row, as in `0412`, and put commas between several."))
}

// placeName has a hex's label only if the table knows it.
func placeName(a *rules.Atlas, at rules.Coord) string {
	if tile, _ := a.Seen(at); tile.Label != "" {
		return string(tile.Label) + " (" + at.String() + ")"
	}
	return at.String()
}

// barrierAt says why a hex cannot be entered.
func barrierAt(a *rules.Atlas, at rules.Coord) string {
	_, exists := a.Tile(at)
	return at.String() + text.IfElse(exists, " is water", " is off the map")
}

// addHexFacts does so if the party is on the map.
func addHexFacts(d *reply.Draft, tile *rules.Tile) {
	if tile != nil {
		d.Facts.Hex, d.Facts.Terrain = tile.At.String(), tile.Terrain
	}
}

// journeyLine says where the party is on the map, and where it is bound.
func journeyLine(c *route.Call) []text.Text {
	j, a := c.Ledger.Journey(), atlas(c)
	switch {
	case j == nil:
		return nil
	case !j.OnMap:
		return []text.Text{text.Format("Off the map, from %s", placeName(a, j.At))}
	case j.Course == nil:
		return []text.Text{text.Format("At **%s**", placeName(a, j.At))}
	}
	line := text.Format("At **%s** · %s to %s", placeName(a, j.At), text.Count(len(j.Course), "hex"), placeName(a, j.Course[len(j.Course)-1]))
	if days, known := a.Days(j, c.Ledger.House); known {
		line += text.Format(", %s if no travel is lost", text.Count(days, "day"))
	}
	return []text.Text{line}
}

// attachMap draws the map around a hex. Without secrets, nothing goes into the
// picture that the players have not seen.
func attachMap(c *route.Call, d *reply.Draft, centre rules.Coord, secrets bool) {
	l, a := c.Ledger, atlas(c)
	view := picture.MapView{Layout: a.Layout, Centre: centre, Day: l.Day, Camps: map[rules.Coord]rules.Condition{}}
	s, camps := l.Scene(nil), l.MapCamps()
	for column := centre.Column - picture.Reach; column <= centre.Column+picture.Reach; column++ {
		for row := centre.Row - picture.Reach; row <= centre.Row+picture.Reach; row++ {
			at := rules.Coord{Column: column, Row: row}
			tile, shown := a.Seen(at)
			hidden := !shown
			if secrets {
				tile, shown = a.Tile(at)
			}
			if !shown {
				continue
			}
			view.Tiles = append(view.Tiles, picture.MapTile{Tile: tile, Hidden: hidden})
			if camp, made := camps[at]; made {
				s.Camp = l.OpenCamp(camp.ID, camp.Name)
				view.Camps[at] = s.View(0).Condition
			}
		}
	}
	if j := l.Journey(); j != nil {
		view.Own, view.Parties = true, []rules.Coord{j.At}
		view.Trail, view.Course = slices.Concat(j.Trail, []rules.Coord{j.At}), append([]rules.Coord{j.At}, j.Course...)
	}
	if secrets {
		for _, other := range l.Parties() {
			if other.PartyID != l.PartyID && other.Tile != nil {
				view.Parties = append(view.Parties, other.Tile.At)
			}
		}
	}
	d.Attach = func() (reply.File, error) {
		data, err := picture.Map(view)
		return reply.File{Name: "map.png", Description: "The hexes around " + centre.String() + ", with the party's trail and course.", Data: data}, err
	}
}

// wholeMapCentre is where the party is, or else the map's middle hex.
func wholeMapCentre(l *storage.Ledger) rules.Coord {
	if j := l.Journey(); j != nil {
		return j.At
	}
	tiles := l.Tiles()
	column := slice.Filter(tiles, func(t rules.Tile) bool { return t.At.Column == tiles[len(tiles)/2].At.Column })
	return column[len(column)/2].At
}
