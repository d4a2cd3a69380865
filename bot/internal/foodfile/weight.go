package foodfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"forager/bot/internal/text"
	"forager/rules"
)

var rarities = map[rules.Key]float64{
	"abundant": 40, "plentiful": 40, "verycommon": 40, "vc": 40,
	"common": 20, "frequent": 20, "c": 20,
	"uncommon": 10, "occasional": 10, "u": 10, "uc": 10,
	"rare": 5, "scarce": 5, "r": 5,
	"veryrare": 2, "epic": 2, "vr": 2,
	"legendary": 1, "extremelyrare": 1, "mythic": 1, "unique": 1,
}

func rarityOf(word string) float64 {
	return rarities[keyOf(decoration.Replace(aside.ReplaceAllString(word, "")))]
}

func isRarity(word string) bool { return rarityOf(word) > 0 }

var (
	amount = regexp.MustCompile(`^\+?(\d*[.,]?\d+(?:[eE][-+]?\d+)?)( ?%| in [1-9]\d*)?$`)
	// grouped is a number whose mark could be a decimal point or set off thousands.
	grouped = regexp.MustCompile(`^[1-9]\d{0,2}([.,])\d{3}$`)
)

// weigh gives each entry its share, from the most exact column that there is.
func (r *reader) weigh(l layout, entries []entry) (err error) {
	if i := l.column(rollRole); i >= 0 {
		l.uses[i], err = r.byRoll(i, l.header, entries)
		return err
	}
	foods := make([]*entry, 0, len(entries))
	for i := range entries {
		if entries[i].food.Name != "" {
			foods = append(foods, &entries[i])
		}
	}
	// A table with columns that mean nothing here was made for some other use.
	foreign := slices.ContainsFunc(l.uses, func(use string) bool { return strings.HasPrefix(use, "ignored") && use != outranked })
	if i := l.column(weightRole); i >= 0 && !mostly(l.values(i), isRarity) {
		if foreign && keyOf(l.header.cell(i)) == "weight" {
			r.notef("“Weight” was taken as how common a food is. If it is how heavy, head it “Weight (lb)” to have it ignored, and import again.")
		}
		l.uses[i] = "how common, as a weight"
		return r.byNumber(i, l.values(i), foods)
	}
	for _, i := range []int{l.column(weightRole), l.column(rarityRole)} {
		if i >= 0 {
			l.uses[i] = "how common, as a rarity word"
			return r.byRarity(i, foods)
		}
	}
	if foreign {
		r.notef("All foods are equally common in the table at %s, as no column was taken as their odds.", l.header.at.midSentence())
	}
	return nil
}

func (r *reader) byRarity(column int, foods []*entry) error {
	for _, e := range foods {
		word := e.cell(column)
		if blank(word) {
			word = "common"
			r.notef("%s has no rarity, so it counts as common.", e.at)
		}
		if e.share = rarityOf(word); e.share == 0 {
			return refusef("%s has the rarity %s. Use very common, common, uncommon, rare, very rare or legendary.", e.at, text.Quote(word))
		}
	}
	return nil
}

func (r *reader) byNumber(column int, values []string, foods []*entry) error {
	some := func(pass func(string) bool) bool { return slices.ContainsFunc(values, pass) }
	percent := some(func(v string) bool { return strings.HasSuffix(v, "%") || strings.Contains(v, " in ") })
	whole := func(v string) bool { return !strings.ContainsAny(v, ".,% ") }
	fractions := some(func(v string) bool { return !whole(v) })
	// If every number is grouped alike, either reading gives the same odds.
	doubtful := map[string]bool{}
	for _, mark := range []string{".", ","} {
		doubtful[mark] = some(func(v string) bool { return !strings.Contains(v, mark) }) &&
			!some(func(v string) bool { return strings.Contains(v, mark) && !grouped.MatchString(v) })
	}
	for _, e := range foods {
		cell := e.cell(column)
		if blank(cell) {
			if fractions {
				return refusef("%s, %s, has no weight, though the others do. Fill it in.", e.at, text.Quote(e.food.Name))
			}
			r.notef("%s has no weight, so it counts as 1.", e.at)
			continue
		}
		if m := grouped.FindStringSubmatch(cell); m != nil && doubtful[m[1]] {
			return refusef("%s has the weight %s, which could be thousands or a decimal. Write it without the separator, or with fewer decimals.", e.at, text.Quote(cell))
		}
		m := amount.FindStringSubmatch(cell)
		if m == nil {
			return refusef("%s has the weight %s, but a weight says how common a food is. Write a plain number above 0, or rename the column to have it ignored.", e.at, text.Quote(cell))
		}
		if percent && m[2] == "" {
			return refusef("%s has the weight %s among percentages or chances. Write them all in the same way.", e.at, text.Quote(cell))
		}
		share, err := strconv.ParseFloat(strings.Replace(m[1], ",", ".", 1), 64)
		if outOf, ok := strings.CutPrefix(m[2], " in "); ok {
			n, _ := strconv.ParseFloat(outOf, 64) // on overflow, infinity
			share = share / n * 100
		}
		if err != nil || share == 0 || share > rules.MaxWeight {
			return refusef("%s has the weight %s. Use a number above 0 and up to 1,000,000, or delete the row.", e.at, text.Quote(cell))
		}
		e.share = share
	}
	return nil
}
