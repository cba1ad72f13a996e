package play_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/games/grid"
)

func TestAWinThatIsUndoneStandsAndCanBeBettered(t *testing.T) {
	n := newNode(t)
	g := n.connect("ada").open(n.easy).keys("ddudR")
	if first := g.stored(); first.Contested || first.Returning {
		t.Errorf("the first receipt is %+v", first)
	}
	if g.keys("<").at(4).Receipt() != nil || n.top(n.easy)[0].Score.Moves != 5 {
		t.Errorf("the receipt is %+v, and the board %+v", g.Receipt(), n.top(n.easy))
	}
	second := g.keys("<<r").stored()
	if second.Score.Moves != 3 || second.Previous.Score.Moves != 5 || second.Record.Score.Moves != 5 {
		t.Errorf("the second receipt is %+v", second)
	}
}

func TestOnlyABetterRunTakesTheRecordFromAllWhoHeldIt(t *testing.T) {
	n := newNode(t)
	ada, bob := n.connect("ada"), n.connect("bob")
	ada.open(n.easy).keys("du", easyRoute).stored()
	bob.open(n.easy).keys("du", easyRoute).stored()
	<-must(n.connect("cy").Submit(t.Context(), n.easy, easyRoute)).Tried()
	n.connect("dee").open(n.easy).keys(easyRoute).stored()
	if len(n.records) != 2 {
		t.Fatalf("%d records were set, want ada's and dee's", len(n.records))
	}
	first, second := <-n.records, <-n.records
	want := []player.ID{ada.Visit.Player().ID, bob.Visit.Player().ID}
	if slices.Sort(second); len(first) > 0 || !slices.Equal(second, slices.Sorted(slices.Values(want))) {
		t.Errorf("%v and then %v were beaten, want nobody and then %v", first, second, want)
	}
}

func TestARefusedWinOpensAMoveBeforeIt(t *testing.T) {
	n := newNode(t)
	ada := n.connect("ada")
	g := ada.open(n.hard).keys(hardRoute[:40])
	useUpStorage(ada)
	if err := g.keys(hardRoute[40:]).Receipt().Refusal; err == nil || !strings.Contains(err.Error(), "too many runs") {
		t.Errorf("the refusal is %v", err)
	}
	g.Close()
	n.restart()
	n.connect("ada").open(n.hard).at(40).keys(">").stored()
	if got := n.top(n.hard); len(got) != 1 {
		t.Errorf("the board is %+v", got)
	}
}

func TestARunHasALongestLength(t *testing.T) {
	n := newNode(t)
	g := n.connect("ada").open(n.easy)
	must(g.Follow(t.Context(), strings.Repeat("du", play.MaxMoves/2)))
	if _, err := g.at(play.MaxMoves).Do(play.Step(grid.Down)); !errors.Is(err, play.ErrLongRun) {
		t.Errorf("got %v", err)
	}
	g.keys("<").at(0)
}

func TestALongGameHoldsMemoryUntilItIsClosed(t *testing.T) {
	n, long := newNode(t), strings.Repeat("du", 40_000)
	g := n.connect("ada").open(n.easy)
	must(g.Follow(t.Context(), long))
	held := n.machine.Held()
	g.Close()
	if held == 0 || n.machine.Held() != 0 {
		t.Errorf("%d bytes were held, and %d still are", held, n.machine.Held())
	}
}

func TestWithoutMemoryOnlyLongGamesAreRefused(t *testing.T) {
	n, long := newNode(t), strings.Repeat("du", 40_000)
	saved := n.connect("ada").open(n.easy)
	must(saved.Follow(t.Context(), long))
	saved.Close()
	for hog := n.machine.Share(loopback); hog.Hold().Set(1<<10) == nil; { //nolint:revive // the condition does the work
	}
	bob := n.connect("bob")
	g := bob.open(n.easy)
	_, resumed := n.connect("ada").Open(t.Context(), n.easy)
	_, followed := g.Follow(t.Context(), long)
	_, submitted := bob.Submit(t.Context(), n.easy, long+easyRoute)
	for _, err := range []error{resumed, followed, submitted} {
		if !errors.Is(err, quota.ErrAddressMemory) {
			t.Errorf("got %v, %v and %v", resumed, followed, submitted)
		}
	}
	g.at(0).keys(easyRoute).stored()
}
