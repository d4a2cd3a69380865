package picture

import (
	"fmt"
	"image/color"

	"forager/rules"
)

// conditions are in the order of a legend.
var conditions = []rules.Condition{rules.Rich, rules.Thinning, rules.PickedOver, rules.Stripped, rules.Empty, rules.Unvisited}

// Legend is what a picture calls a condition.
func Legend(c rules.Condition) string {
	return map[rules.Condition]string{
		rules.Rich: "Rich", rules.Thinning: "Thinning", rules.PickedOver: "Picked over",
		rules.Stripped: "Stripped", rules.Empty: "Nothing", rules.Unvisited: "Unvisited",
	}[c]
}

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
