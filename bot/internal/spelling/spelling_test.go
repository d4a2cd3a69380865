package spelling

import (
	"strings"
	"testing"
)

func TestNearest(t *testing.T) {
	names := []string{"Wren", "Bren", "Strangler figs", "Wild figs", "deep-forest", "Éowyn", "roll"}
	for typed, want := range map[string]string{
		"wern":                    "Wren",
		"rwen":                    "Wren",
		"rwne":                    "",
		"iwdl figs":               "Wild figs",
		"bren":                    "Bren",
		"Wrenn":                   "Wren",
		"stranglr fig":            "Strangler figs",
		"wild fgis":               "Wild figs",
		"forest":                  "deep-forest",
		"eowin":                   "Éowyn",
		"rolling":                 "roll",
		"fi":                      "",
		"Tam":                     "",
		strings.Repeat("x", 9000): "",
	} {
		if got, found := Nearest(typed, names); got != want || found != (want != "") {
			t.Errorf("Nearest(%.20q) = %q, %v; want %q", typed, got, found, want)
		}
	}
}
