package rating

import (
	"math"
	"math/rand/v2"
	"testing"
)

func unweighted(int, int) float64 { return 1 }

func square(x float64) float64 { return x * x }

// byThePaper is Algorithm 1 as it is printed, step by step, with β = 25/6 and κ = 0.0001.
func byThePaper(mu, sigma []float64, r []int, i int) Rating {
	var sumDelta, sumEta float64
	for q := range mu {
		if q == i {
			continue
		}
		c := math.Sqrt(square(sigma[i]) + square(sigma[q]) + 2*square(25.0/6))
		piq := math.Exp(mu[i]/c) / (math.Exp(mu[i]/c) + math.Exp(mu[q]/c))
		pqi := math.Exp(mu[q]/c) / (math.Exp(mu[i]/c) + math.Exp(mu[q]/c))
		s := map[bool]float64{true: 1}[r[q] > r[i]] + map[bool]float64{true: 0.5}[r[q] == r[i]]
		sumDelta += square(sigma[i]) / c * (s - piq)
		sumEta += sigma[i] / c * square(sigma[i]/c) * piq * pqi
	}
	return Rating{mu[i] + sumDelta, math.Sqrt(square(sigma[i]) * math.Max(1-sumEta, 0.0001))}
}

func near(a, b Rating) bool {
	return math.Abs(a.Mean-b.Mean) < 1e-6 && math.Abs(a.Deviation-b.Deviation) < 1e-6
}

func TestTheUpdateIsThePapers(t *testing.T) {
	// For two newcomers, c = 13.176157, so the mean moves by 69.444444 / c / 2.
	first := update([]Entrant{{First(), 1}, {First(), 2}}, unweighted)
	if !near(first[0], Rating{27.635231, 8.065506}) || !near(first[1], Rating{22.364769, 8.065506}) {
		t.Errorf("two newcomers get %v", first)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		var (
			entrants  []Entrant
			mu, sigma []float64
			places    []int
		)
		for range 2 + random.IntN(7) {
			e := Entrant{Rating{50 * random.Float64(), 0.5 + 8*random.Float64()}, random.IntN(4)}
			entrants, mu, sigma = append(entrants, e), append(mu, e.Mean), append(sigma, e.Deviation)
			places = append(places, e.Place)
		}
		for i, got := range update(entrants, unweighted) {
			if want := byThePaper(mu, sigma, places, i); !near(got, want) {
				t.Fatalf("entrant %d of %v gets %v, want %v", i, entrants, got, want)
			}
		}
	}
}

func TestBeatingOneRivalGainsLessAndLess(t *testing.T) {
	ratings, lastGain := []Rating{First(), First()}, math.Inf(1)
	for wins := range 50 {
		after := Rate([]Entrant{{ratings[0], 1}, {ratings[1], 2}}, func(winner, _ int) int { return []int{wins, -wins}[winner] })
		gain := after[0].Mean - ratings[0].Mean
		if gain < 0 || gain > lastGain*0.75 {
			t.Fatalf("win %d gains %g, after %g", wins+1, gain, lastGain)
		}
		ratings, lastGain = after, gain
	}
	if points := ratings[0].Points(); points > 1300 {
		t.Errorf("one rival is worth a rating of %d", points)
	}
	upset := Rate([]Entrant{{ratings[0], 2}, {ratings[1], 1}}, func(winner, _ int) int { return []int{50, -50}[winner] })
	if lost := ratings[0].Points() - upset[0].Points(); lost < 100 {
		t.Errorf("losing to that rival costs only %d", lost)
	}
}
