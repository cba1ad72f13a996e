package player_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/store"
)

type town struct {
	*player.Directory
	t     *testing.T
	store *store.Store
	now   time.Time
}

func newTown(t *testing.T) *town {
	db, err := store.OpenMemory(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return (&town{t: t, store: db, now: time.Unix(1e9, 0)}).restart()
}

func (w *town) restart() *town {
	var err error
	w.Directory, err = player.Open(w.t.Context(), w.store, []byte("secret"), func() time.Time { return w.now })
	if err != nil {
		w.t.Fatal(err)
	}
	return w
}

func (w *town) code(v *player.Visit) string {
	code, err := v.NewLink(w.t.Context())
	if err != nil || len(code) != len("ABCD-EFGH-IJKL-MNOP") {
		w.t.Fatalf("code %q, %v", code, err)
	}
	return code
}

func TestANewKeyKeepsItsNameWithNothingStored(t *testing.T) {
	w := newTown(t)
	first, second := w.Arrive("key"), w.Arrive("key")
	was := first.Player()
	first.Leave()
	if second.Player() != was {
		t.Errorf("two connections are %+v and %+v", was, second.Player())
	}
	second.Leave()
	if records, err := w.store.Players(t.Context()); len(records) > 0 || err != nil {
		t.Errorf("stored %v, %v", records, err)
	}
	if again := w.restart().Arrive("key").Player(); again != was {
		t.Errorf("came back as %+v, was %+v", again, was)
	}
}

func TestGeneratedNamesAreUniqueAndLegalInACrowd(t *testing.T) {
	w, seen := newTown(t), map[string]bool{}
	for range 6000 {
		name := w.Arrive("").Player().Name
		if seen[player.Skeleton(name)] || len(name) > player.MaxNameLength {
			t.Fatalf("%s is taken or too long", name)
		}
		seen[player.Skeleton(name)] = true
	}
}

func TestRename(t *testing.T) {
	w := newTown(t)
	owner, other := w.Arrive("one"), w.Arrive("two")
	for _, name := range []string{"temporary", "william_0", "William_0"} {
		if err := owner.Rename(t.Context(), name); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{
		"William_0": "taken", "WILLIAM_0": "taken", "Wi11iam-O": "looks like William_0", "vvilliarn0": "taken", "WiIIiamO": "taken",
		"Wіlliam": "'і'", "a\x1b[2J": `\x1b`, "a b": "' '", "x": "2 to 16", strings.Repeat("x", 17): "2 to 16",
		"-ada": "starts with", "Adm1n": "reserved", "x'; DROP TABLE": "only letters",
	} {
		if err := other.Rename(t.Context(), name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", name, err, want)
		}
	}
	if err := other.Rename(t.Context(), "temporary"); err != nil {
		t.Errorf("a name that was given up: %v", err)
	}
	if got := w.restart().Arrive("one").Player(); got.Name != "William_0" || !got.Named {
		t.Errorf("after a restart: %+v", got)
	}
}

func TestOneOfManyGetsAContestedNameOrCode(t *testing.T) {
	w := newTown(t)
	code := w.code(w.Arrive("issuer"))
	var (
		names, links atomic.Int32
		all          sync.WaitGroup
	)
	for i := range 16 {
		visit := w.Arrive(player.Fingerprint(fmt.Sprint(i)))
		all.Go(func() {
			if visit.Redeem(t.Context(), code, free{}) == nil {
				links.Add(1)
			}
			if visit.Rename(t.Context(), "ada") == nil {
				names.Add(1)
			}
		})
	}
	all.Wait()
	if names.Load() != 1 || links.Load() != 1 {
		t.Errorf("%d got the name, %d used the code", names.Load(), links.Load())
	}
}

func TestLinkCodes(t *testing.T) {
	w := newTown(t)
	laptop, phone := w.Arrive("laptop"), w.Arrive("phone")
	expired := w.code(laptop)
	w.now = w.now.Add(player.LinkLifetime)
	if err := phone.Redeem(t.Context(), expired, free{}); !errors.Is(err, player.ErrBadCode) {
		t.Errorf("expired code: %v", err)
	}
	replaced, code := w.code(laptop), w.code(laptop)
	if err := phone.Redeem(t.Context(), replaced, free{}); !errors.Is(err, player.ErrBadCode) {
		t.Errorf("replaced code: %v", err)
	}
	if err := laptop.Redeem(t.Context(), code, free{}); !errors.Is(err, player.ErrOwnCode) {
		t.Errorf("own code: %v", err)
	}
	name := laptop.Player().Name
	if err := phone.Redeem(t.Context(), strings.ToLower(strings.ReplaceAll(code, "-", " ")), free{}); err != nil {
		t.Fatal(err)
	}
	if got := phone.Player(); got != laptop.Player() || got.Name != name || got.Keys != 2 || w.restart().Arrive("phone").Player() != got {
		t.Errorf("linked player: %+v", got)
	}
}

func TestAGuestsChosenNameFollowsItToAKey(t *testing.T) {
	w := newTown(t)
	guest := w.Arrive("")
	if err := guest.Rename(t.Context(), "ada"); err != nil {
		t.Fatal(err)
	}
	code := w.code(guest)
	guest.Leave()
	if err := w.Arrive("").Redeem(t.Context(), code, free{}); !errors.Is(err, player.ErrBothGuests) {
		t.Errorf("guest to guest: %v", err)
	}
	if err := w.Arrive("key").Redeem(t.Context(), code, free{}); err != nil {
		t.Fatal(err)
	}
	if got := w.restart().Arrive("key").Player(); got.Name != "ada" || got.Guest {
		t.Errorf("got %+v", got)
	}
}

func TestAKeyCanTakeTheNameOfAGuestWhoHasLeft(t *testing.T) {
	w := newTown(t)
	guest, key := w.Arrive(""), w.Arrive("key")
	if err := guest.Rename(t.Context(), "grace"); err != nil {
		t.Fatal(err)
	}
	if err := key.Rename(t.Context(), "grace"); !errors.Is(err, player.ErrNameTaken) {
		t.Errorf("while the guest is here: %v", err)
	}
	guest.Leave()
	if err := key.Rename(t.Context(), "grace"); err != nil || guest.Player().Name == "grace" || w.restart().Arrive("key").Player().Name != "grace" {
		t.Errorf("after it has left: %v; the guest is %+v", err, guest.Player())
	}
}

// free is a quota without end.
type free struct{}

func (free) Take() error { return nil }
func (free) GiveBack()   {}
