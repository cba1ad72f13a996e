// Package rating rates players by the places that they take against each other.
//
// The update is Algorithm 1 (Bradley-Terry, full pair) of Weng and Lin, "A Bayesian
// Approximation Method for Online Ranking", JMLR 12 (2011), with teams of one.
package rating

import "math"

const (
	firstMean      = 25.0
	firstDeviation = firstMean / 3
	// beta is how far one performance strays from a player's skill.
	beta = firstDeviation / 2
	// kappa keeps a variance above zero.
	kappa = 0.0001
	// drift is added to the deviation before each race, so that a rating never sets for good.
	drift = firstDeviation / 100
	// fading is what a win counts for, for each win by which the winner already leads that rival.
	fading = 0.7
	// scale makes a newcomer's rating 1000.
	scale = 40
)

// Rating is what is believed of a player's skill.
type Rating struct{ Mean, Deviation float64 }

// First is a newcomer's rating.
func First() Rating { return Rating{firstMean, firstDeviation} }

// Points is the rating as players see it.
func (r Rating) Points() int { return int(math.Round(r.Mean * scale)) }

// Entrant is one player of a race. A lower place is better, and equal places are a tie.
type Entrant struct {
	Rating
	Place int
}

// Rate returns the entrants' ratings after a race. Lead says how many more of
// their recent races one entrant has won than lost against another.
func Rate(entrants []Entrant, lead func(winner, loser int) int) []Rating {
	drifted := make([]Entrant, len(entrants))
	for i, e := range entrants {
		drifted[i] = Entrant{Rating{e.Mean, math.Hypot(e.Deviation, drift)}, e.Place}
	}
	return update(drifted, func(i, q int) float64 {
		if entrants[i].Place == entrants[q].Place {
			return 1
		}
		if entrants[i].Place > entrants[q].Place {
			i, q = q, i
		}
		return math.Pow(fading, float64(max(lead(i, q), 0)))
	})
}

// update is the paper's, in its symbols, where every weight is 1.
func update(entrants []Entrant, weight func(i, q int) float64) []Rating {
	after := make([]Rating, len(entrants))
	for i, own := range entrants {
		var omega, delta float64
		variance := own.Deviation * own.Deviation
		for q, rival := range entrants {
			if q == i {
				continue
			}
			c := math.Sqrt(variance + rival.Deviation*rival.Deviation + 2*beta*beta)
			p := 1 / (1 + math.Exp((rival.Mean-own.Mean)/c))
			gamma := own.Deviation / c
			omega += weight(i, q) * variance / c * (outcome(own.Place, rival.Place) - p)
			delta += weight(i, q) * gamma * variance / (c * c) * p * (1 - p)
		}
		after[i] = Rating{own.Mean + omega, math.Sqrt(variance * max(1-delta, kappa))}
	}
	return after
}

func outcome(own, rival int) float64 {
	switch {
	case own < rival:
		return 1
	case own == rival:
		return 0.5
	default:
		return 0
	}
}
