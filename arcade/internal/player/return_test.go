package player_test

import (
	"errors"
	"strings"
	"testing"

	"ssh-arcade/arcade/internal/player"
)

// regular returns the code of a guest who has chosen the name ada, and left.
func (w *town) regular() string {
	guest := w.Arrive("")
	defer guest.Leave()
	if err := guest.Rename(w.t.Context(), "ada"); err != nil {
		w.t.Fatal(err)
	}
	code, err := guest.NewReturnCode(w.t.Context())
	if err != nil || len(code) != player.ReturnLength || !guest.Player().CanReturn() {
		w.t.Fatalf("code %q, %v", code, err)
	}
	return code
}

func TestComingBackStoresAndKeepsNothingNew(t *testing.T) {
	w := newTown(t)
	code := w.regular()
	w.restart()
	for _, typed := range []string{code, strings.ToLower(code), strings.ReplaceAll(code, "-", " ")} {
		visit := w.Arrive("")
		passing := visit.Player().ID
		if err := visit.Redeem(t.Context(), typed, free{}); err != nil || visit.Player().Name != "ada" {
			t.Fatalf("came back as %+v, %v", visit.Player(), err)
		}
		_, inMemory := w.Lookup(passing)
		if _, err := w.store.Player(t.Context(), passing); inMemory || !errors.Is(err, player.ErrGone) {
			t.Errorf("the passing guest is in memory: %v; in the store: %v", inMemory, err)
		}
		visit.Leave()
	}
}

func TestAReturnCodeJoinsAKeyOnlyWhenLinked(t *testing.T) {
	w := newTown(t)
	code, borrowed := w.regular(), w.Arrive("friend")
	if err := borrowed.Return(t.Context(), code, free{}); err != nil || borrowed.Player().Label() != "ada (guest)" {
		t.Fatalf("came back as %+v, %v", borrowed.Player(), err)
	}
	if friend := w.Arrive("friend").Player(); friend.Name == "ada" || friend.Guest {
		t.Errorf("the key's own player is %+v", friend)
	}
	own := w.Arrive("own")
	if err := own.Redeem(t.Context(), code, free{}); err != nil || own.Player().Label() != "ada" {
		t.Fatalf("linked as %+v, %v", own.Player(), err)
	}
	if err := w.Arrive("").Return(t.Context(), code, free{}); !errors.Is(err, player.ErrBadCode) {
		t.Errorf("after the link: %v", err)
	}
	if _, err := own.NewReturnCode(t.Context()); !errors.Is(err, player.ErrHasKey) {
		t.Errorf("a code for a key: %v", err)
	}
}

func TestANewReturnCodeEndsTheOldOne(t *testing.T) {
	w := newTown(t)
	old, visit := w.regular(), w.Arrive("")
	if err := visit.Return(t.Context(), old, free{}); err != nil {
		t.Fatal(err)
	}
	code, _ := visit.NewReturnCode(t.Context())
	for typed, want := range map[string]error{old: player.ErrBadCode, code: nil, w.code(visit): player.ErrNotReturnCode} {
		if err := w.Arrive("").Return(t.Context(), typed, free{}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestAGuestWhoCanReturnKeepsItsName(t *testing.T) {
	w := newTown(t)
	w.regular()
	if err := w.restart().Arrive("key").Rename(t.Context(), "ada"); !errors.Is(err, player.ErrNameTaken) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyThoseWhoLeftWithNothingStoredAreSwept(t *testing.T) {
	w := newTown(t)
	retain := func(key player.Fingerprint) player.ID {
		visit := w.Arrive(key)
		defer visit.Leave()
		return visit.Retain()
	}
	loser, keyedLoser, winner, back := retain(""), retain("loser"), retain(""), retain("back")
	w.Arrive("back")
	for range 10 { // longer than a race
		w.Sweep()
	}
	if err := w.Keep(t.Context(), winner); err != nil {
		t.Fatal(err)
	}
	for range 10 {
		w.Sweep()
	}
	for id, want := range map[player.ID]bool{loser: false, keyedLoser: false, winner: true, back: true} {
		if who, known := w.Lookup(id); known != want {
			t.Errorf("%+v is known: %v", who, known)
		}
	}
}
