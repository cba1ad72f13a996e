package generate

import "testing"

func TestSetsCarrySquaresBetweenWords(t *testing.T) {
	for square := range maxSquares {
		s := only(square)
		if s.count() != 1 || s.first() != square {
			t.Fatalf("the set of square %d is %v", square, s)
		}
		for _, n := range []int{1, 7, maxSide - 1} {
			if s.ahead(uint(n)) != only(square+n) || s.back(uint(n)) != only(square-n) {
				t.Errorf("square %d does not move by %d", square, n)
			}
		}
	}
}

func TestBothSearchesFindTheSamePuzzle(t *testing.T) {
	const boxes, stints, positions = 3, 9, 1 << 10
	f := newFrame(9, 6)
	plan, narrow := freePlan{site{f, diceFor(1), boxes}}, newNarrowSearch(f, stints, positions)
	wide := &wideJudge{search: newSearch(f, newSymmetry(f), positions), taste: tight, maxStints: stints}
	tangled := 0
	for range 500 {
		r := plan.draw()
		if !r.sound(f, boxes) {
			continue
		}
		want, wantCost := narrow.judge(r)
		got, cost := wide.judge(r)
		if cost != wantCost || got.score != want.score || got.effort != want.effort ||
			got.boxes != want.boxes || got.reach != want.reach {
			t.Fatalf("got %+v at a cost of %d, want %+v at %d", got, cost, want, wantCost)
		}
		if got.tangled {
			tangled++
		}
	}
	if tangled < 10 {
		t.Errorf("only %d rooms were a fair test", tangled)
	}
}

func TestKnotsNeverOverstateTheStints(t *testing.T) {
	const boxes = 4
	f := newFrame(14, 6)
	plan, k, all := freePlan{site{f, diceFor(2), boxes}}, newKnots(f), newSearch(f, newSymmetry(f), 1<<12)
	knotted := 0
	for range 60 {
		r := plan.draw()
		if !r.sound(f, boxes) {
			continue
		}
		k.learn(r)
		all.enter(r)
		all.addWon(r.goals)
		all.explore(30, everything)
		for i := range all.positions {
			p := &all.positions[i]
			extra := k.count(p)
			if least := p.boxes.without(r.goals).count() + extra; int(p.stints) < least {
				t.Fatalf("a position that is won in %d stints is said to need %d", p.stints, least)
			}
			knotted += min(extra, 1)
		}
	}
	if knotted < 100 {
		t.Errorf("only %d positions have a knot", knotted)
	}
}
