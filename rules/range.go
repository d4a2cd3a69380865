package rules

// A Range is the values that a number may take, both ends included.
type Range[N ~int] struct{ Least, Most N }

// Holds reports whether n is in the range.
func (r Range[N]) Holds(n N) bool { return r.Least <= n && n <= r.Most }

// ScoreRange is that of an ability score.
func ScoreRange() Range[Score] { return Range[Score]{MinScore, MaxScore} }

// DangerRange is that of a region's or a character's danger.
func DangerRange() Range[int] { return Range[int]{-MaxDanger, MaxDanger} }

// DangerTotalRange is that of a danger roll with all its modifiers.
func DangerTotalRange() Range[int] {
	return Range[int]{
		d6.lowest - 2*MaxDanger - fifth.modifier(MaxScore),
		d6.highest() + 2*MaxDanger - fifth.modifier(MinScore) + taint,
	}
}

// WorkdayRange is that of the workday, in hours.
func WorkdayRange() Range[int] { return Range[int]{int(MinWorkday / Hour), int(MaxWorkday / Hour)} }

// FollowersRange is that of the house rule.
func FollowersRange() Range[int] { return Range[int]{0, MaxFollowers} }

// SpoilageRange is that of the house rule, in days.
func SpoilageRange() Range[int] { return Range[int]{0, MaxSpoilage} }

// WaterRange is that of the house rule, in days.
func WaterRange() Range[int] { return Range[int]{0, 30} }

// AppetiteRange is that of what a character eats in a day.
func AppetiteRange() Range[int] { return Range[int]{0, 10} }

// SurvivalRange is that of a Survival bonus.
func SurvivalRange() Range[int] { return Range[int]{-5, 20} }

// DCRange is that of a region's DC.
func DCRange() Range[int] { return Range[int]{1, 30} }

// WeightRange is that of a food's weight in its table.
func WeightRange() Range[int] { return Range[int]{1, MaxWeight} }

// FaceRange is that of a search's die.
func FaceRange() Range[int] { return Range[int]{d6.lowest, d6.highest()} }

// EdgeValues lists what each part of an Edge can be.
func EdgeValues() (home, land, wary []int) {
	return []int{0, homeEdge}, []int{0, hardLandEdge, 2 * hardLandEdge}, []int{0, thinningEdge, strippedEdge}
}
