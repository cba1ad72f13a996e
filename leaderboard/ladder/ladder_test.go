package ladder

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"ssh-arcade/leaderboard"
	"ssh-arcade/leaderboard/rating"
)

var (
	january = SeasonOf(time.Date(2030, 1, 15, 0, 0, 0, 0, time.UTC))
	mazes   = Key{"maze", january}
)

func rushes(player leaderboard.PlayerID, scores ...int) Record {
	r := Record{Player: player}
	for i, score := range scores {
		r.Rushes = append(r.Rushes, Rush{
			ID: int64(i + 1), Player: player, Game: "maze", Score: score, Start: january.Start().Add(time.Duration(i) * time.Minute),
		})
	}
	return r
}

func with(records ...Record) *Ladders {
	l := New()
	for _, r := range records {
		l.Set(r)
	}
	return l
}

func placeOf(r Record) Place {
	place, _, _ := with(r).Place(mazes, r.Player)
	return place
}

func TestASeasonIsAUTCMonth(t *testing.T) {
	east := time.FixedZone("", 3*3600)
	if got := SeasonOf(time.Date(2030, 2, 1, 2, 59, 0, 0, east)); got != january || got.String() != "2030-01" {
		t.Errorf("got %s", got)
	}
	if december, err := ParseSeason("2029-12"); err != nil || !december.End().Equal(january.Start()) {
		t.Errorf("got %v, %v", december, err)
	}
	if _, err := ParseSeason("2030-13"); err == nil {
		t.Error("there is no thirteenth month")
	}
}

func TestTheScoreIsTheBestFiveInARowWithoutTheirEnds(t *testing.T) {
	for _, c := range []struct {
		scores      []int
		want        int
		provisional bool
	}{
		{[]int{300, 100}, 300, true},
		{[]int{900, 100, 200, 300, 0}, 200, false},
		{[]int{900, 0, 0, 900, 0, 0, 900}, 300, false},
		{[]int{10, 500, 400, 600, 700, 300, 0, 0, 0}, 500, false},
	} {
		if got := placeOf(rushes(1, c.scores...)); got.Score != c.want || got.Provisional != c.provisional {
			t.Errorf("%v gives %+v", c.scores, got)
		}
	}
	voided := rushes(1, 100, 100, 900, 900, 100, 100)
	voided.Rushes[2].Voided = true
	if got := placeOf(voided); got.Score != 100 || got.Played != 5 {
		t.Errorf("with a voided rush: %+v", got)
	}
	straddling := rushes(1, 5, 5, 5, 5, 5)
	straddling.Rushes[4].Start = january.End()
	if got := placeOf(straddling); !got.Provisional || got.Played != 4 {
		t.Errorf("across two seasons: %+v", got)
	}
}

// store adds a rush to those kept, as the store does.
func store(kept []Rush, rush Rush) []Rush {
	kept = append(kept, rush)
	surplus, changed := Trim(kept)
	for _, c := range changed {
		kept[slices.IndexFunc(kept, func(r Rush) bool { return r.ID == c.ID })] = c
	}
	return slices.DeleteFunc(kept, func(r Rush) bool { return slices.Contains(surplus, r) })
}

func TestTrimmingChangesNoScoreAndPlayingMoreNeverHurts(t *testing.T) {
	for seed := range uint64(5) {
		random, scores := rand.New(rand.NewPCG(seed, 1)), make([]int, 4*Kept)
		for i := range scores {
			scores[i] = random.IntN(2000 - 3*i)
		}
		all, kept, before := rushes(1, scores...).Rushes, []Rush(nil), Place{Provisional: true}
		for i, rush := range all {
			kept = store(kept, rush)
			got, want := placeOf(Record{Player: 1, Rushes: kept}), placeOf(Record{Player: 1, Rushes: all[:i+1]})
			if got != want || len(kept) > Kept+Window+1 {
				t.Fatalf("seed %d: %d of %d rushes give %+v, want %+v", seed, len(kept), i+1, got, want)
			}
			if got.Provisional == before.Provisional && got.Score < before.Score {
				t.Fatalf("seed %d: rush %d lowers %+v to %+v", seed, i, before, got)
			}
			before = got
		}
		if best := with(Record{Player: 1, Rushes: kept}).Career(1, "maze").Best; best != slices.Max(scores) {
			t.Errorf("seed %d: the best is %d", seed, best)
		}
	}
}

func TestRanksTiesAndTheNextPlace(t *testing.T) {
	l := with(rushes(1, 500, 500, 500, 500, 500), rushes(2, 500, 500, 500, 500, 500),
		rushes(3, 0, 400, 450, 500, 700), rushes(4, 9000), rushes(5, 1, 1, 1, 1, 1))
	top, size := l.Top(mazes, 0, 9)
	var got [][3]int
	for _, p := range top {
		got = append(got, [3]int{int(p.Player), p.Rank, p.Needed})
	}
	if want := [][3]int{{1, 1, 0}, {2, 1, 0}, {3, 3, 51}, {5, 4, 450}, {4, 5, 0}}; size != 5 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
	third, row, _ := l.Place(mazes, 3)
	if row != 2 || third.NextRush != 553 {
		t.Errorf("row %d: %+v", row, third)
	}
	for next, want := range map[int]int{552: 500, 553: 501} {
		if got := placeOf(rushes(3, 0, 400, 450, 500, 700, next)).Score; got != want {
			t.Errorf("a rush of %d makes %d", next, got)
		}
	}
	if fourth, _, _ := l.Place(mazes, 5); fourth.NextRush != 0 {
		t.Errorf("one rush cannot be enough: %+v", fourth)
	}
}

func TestAClosedSeasonIsFinal(t *testing.T) {
	racer := Record{Player: 3, Ratings: []Rated{{rating.Rating{Mean: 30}, january, Window}}}
	l := with(rushes(1, 9, 9, 9, 9, 9), rushes(2, 5, 5, 5, 5, 5), rushes(4, 900), racer)
	l.Close(january, l.Standings(january))
	late := rushes(2, 5, 5, 5, 5, 5, 99, 99, 99, 99)
	late.Final = l.Badges(2)
	l.Set(late)
	l.Set(Record{Player: 1})
	if top, _ := l.Top(mazes, 0, 1); top[0].Player != 2 || top[0].Rank != 2 || top[0].Score != 5 {
		t.Errorf("got %+v", top)
	}
	if badges := l.Badges(3); len(badges) != 1 || badges[0].Score != 1200 || len(l.Badges(4)) != 0 {
		t.Errorf("the racer has %+v, and the provisional third %+v", badges, l.Badges(4))
	}
}
