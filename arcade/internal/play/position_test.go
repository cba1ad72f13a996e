package play_test

import (
	"strings"
	"testing"

	"ssh-arcade/arcade/internal/play"
)

func TestUndoneMovesAndBumpsDoNotCount(t *testing.T) {
	n := newNode(t)
	score := n.connect("ada").open(n.easy).keys("ulr", "drr").at(3).keys("<<<<<").at(0).keys(">>").at(2).
		keys("!").at(0).keys(">").at(1).keys("dr").stored().Score
	if score.Moves != 3 || score.Pushes != 1 {
		t.Errorf("the score is %+v", score)
	}
}

func TestAPositionResumesWithWhatWasUndone(t *testing.T) {
	n := newNode(t)
	n.connect("ada").open(n.hard).keys(hardRoute[:10], "<<").at(8).Close()
	n.connect("ada").open(n.hard).at(8).keys(">").Close()
	n.restart()
	n.connect("bob").open(n.hard).at(0)
	n.connect("ada").open(n.hard).at(9).keys(strings.Repeat("<", 9)).at(0).keys(strings.Repeat(">", 12)).at(10)
}

func TestAPositionIsSavedWithoutTheGameBeingClosed(t *testing.T) {
	n := newNode(t)
	n.connect("ada").open(n.hard).keys(hardRoute[:10])
	n.restart()
	n.connect("ada").open(n.hard).at(10)
}

func TestAWonLevelOpensAtItsStartWithTheWinToRedo(t *testing.T) {
	n := newNode(t)
	n.connect("ada").open(n.easy).keys(easyRoute).Close()
	n.restart()
	n.connect("ada").open(n.easy).at(0).keys(">>").at(2)
}

func TestAStrayKeyOnAnotherConnectionCostsNoPosition(t *testing.T) {
	n := newNode(t)
	forgotten := n.connect("ada").open(n.hard)
	n.connect("ada").open(n.hard).keys(hardRoute[:30]).Close()
	if forgotten.keys("r").at(1).Unsaved() == nil {
		t.Error("the stray key is said to be saved")
	}
	forgotten.Close()
	n.restart()
	n.connect("ada").open(n.hard).at(30).keys("!r").Close()
	n.connect("ada").open(n.hard).at(1)
}

func TestARestartIsNotOverwrittenByAStrayKeyElsewhere(t *testing.T) {
	n := newNode(t)
	forgotten := n.connect("ada").open(n.hard)
	n.connect("ada").open(n.hard).keys(hardRoute[:30], "!").Close()
	forgotten.keys("r").Close()
	n.connect("ada").open(n.hard).at(0).keys("<").at(30)
}

func TestAConnectionThatCatchesUpSavesAgain(t *testing.T) {
	n := newNode(t)
	behind := n.connect("ada").open(n.hard)
	n.connect("ada").open(n.hard).keys(hardRoute[:5]).Close()
	if err := behind.keys(hardRoute[:8]).Unsaved(); err != nil {
		t.Error(err)
	}
	n.restart()
	n.connect("ada").open(n.hard).at(8)
}

func TestAPositionThatCannotBeReadIsNotOverwritten(t *testing.T) {
	n := newNode(t)
	n.connect("ada").open(n.hard).keys(hardRoute[:30]).Close()
	n.restart()
	n.db.away.Store(true)
	blind := n.connect("ada").open(n.hard).at(0).keys("r")
	if !blind.Unresumed() {
		t.Error("the game does not know that it was not resumed")
	}
	blind.Close()
	n.db.away.Store(false)
	n.restart()
	n.connect("ada").open(n.hard).at(30)
}

func TestAPositionOverTheQuotaIsToldAndLastsTheConnection(t *testing.T) {
	n := newNode(t)
	ada := n.connect("ada")
	useUpStorage(ada)
	g := ada.open(n.hard).keys(hardRoute[:5])
	if err := g.Unsaved(); err == nil || !strings.Contains(err.Error(), "too many runs, positions") {
		t.Errorf("got %v", err)
	}
	g.Close()
	ada.open(n.hard).at(5)
	n.connect("ada").open(n.hard).at(0)
}

func TestAGuestsPositionLastsItsConnection(t *testing.T) {
	n := newNode(t)
	visitor := n.connect(guest)
	visitor.open(n.easy).keys("d").Close()
	visitor.open(n.easy).at(1)
	n.connect(guest).open(n.easy).at(0)
	slot := play.Slot{Player: visitor.Visit.Player().ID, Level: n.easy.Key}
	if saved := must(n.db.Position(t.Context(), slot)); saved.Done != 0 {
		t.Errorf("the store has %+v", saved)
	}

	must(0, visitor.StorePositions(t.Context()))
	if saved := must(n.db.Position(t.Context(), slot)); saved.Done != 1 {
		t.Errorf("before a code is made, the store has %+v", saved)
	}
}

func TestPracticeIsNeitherSavedNorRanked(t *testing.T) {
	n := newNode(t)
	ada := n.connect("ada")
	g := game{must(ada.Practice(n.easy)), ada}.keys(easyRoute)
	if g.Phase() != play.Won || g.Receipt() != nil {
		t.Errorf("the phase is %v, and the receipt %+v", g.Phase(), g.Receipt())
	}
	g.keys("<").Close()
	ada.open(n.easy).at(0)
}

func TestADeadLineThatClosesLateUndoesNothing(t *testing.T) {
	n := newNode(t)
	dead := n.connect("ada").open(n.hard).keys(hardRoute[:3])
	g := n.connect("ada").open(n.hard).at(3).keys(hardRoute[3:9])
	must(g.AddBookmark())
	g.keys(hardRoute[9:]).Close()
	dead.Close()
	n.restart()
	if got := n.connect("ada").open(n.hard).at(0).Timeline().Bookmarks(); len(got) != 1 {
		t.Errorf("the bookmarks are %+v", got)
	}
}
