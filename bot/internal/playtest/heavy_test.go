package playtest

import (
	"testing"

	"forager/bot/internal/limit"
)

func TestKnowledgeStopsGrowingAtItsLimit(t *testing.T) {
	g := newGame(t, "/region set biome:lush", "/character create name:Wren")
	_, err := g.db.Exec(`WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
		INSERT INTO knowledge (character_id, key, food, tasted, safe, how, teacher, region, day)
		SELECT id, 'herb' || i, 'Herb ' || i, 1, 1, 'eaten', '', '', 1 FROM n, characters`, limit.Knowledge)
	must(t, err)
	g.play("/knowledge grant food:Ramsons")
	g.says(g.try("/knowledge grant food:Strangler figs"), "limit of 100,000 foods")
	g.says(g.play("/knowledge revoke food:herb 99999"), "Herb 99999")
	g.play("/character remove name:Wren", "/character create name:Tam", "/knowledge grant food:Strangler figs")
	g.play("/undo", "/undo", "/undo")
	g.says(g.play("/knowledge revoke food:ramsons character:Wren"), "Ramsons")
}

func TestAnImportThatIsRefusedAtTheLastLeavesNothing(t *testing.T) {
	g := midGame(t)
	g.file = g.play("/campaign export").Files[0].Data
	_, err := g.db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
		INSERT INTO campaigns (guild, channel, last_used) SELECT 'crowded', i, date() FROM n`, limit.Campaigns)
	must(t, err)
	g.place.Guild, g.place.Channel = "crowded", "one more"
	g.play("/campaign import file:a.json")
	g.says(g.try("[Confirm]"), "limit of 1,000 campaigns")
	if left := g.column(`SELECT campaign_id FROM shelves`); len(left) > 0 {
		t.Errorf("shelves are left: %v", left)
	}
}
