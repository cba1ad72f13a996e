package replica

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// follower builds a copy from nothing but the changes that it is told of.
type follower map[string]string

func (f follower) apply(changes []Change) {
	for _, change := range changes {
		f[change.Key] = string(change.Value)
		if change.Value == nil {
			delete(f, change.Key)
		}
	}
}

// carry delivers from's next message, if one is due.
func carry(from, to *Set) {
	if message, due := from.Next(); due {
		to.Receive(message)
	}
}

func TestACopyHealsAfterLossesAndRepeats(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, b, dice := New("a", time.Now), New("b", time.Now), rand.New(rand.NewPCG(1, 2))
		want, got := follower{}, follower{}
		var late string
		for i := range 3000 {
			lossy := i%100 < 60
			if lossy {
				key, value := fmt.Sprint(dice.IntN(9)), []byte("€€€€"[:dice.IntN(12)]+fmt.Sprint(dice.IntN(3)))
				if dice.IntN(4) == 0 {
					value = nil
				}
				a.Put(key, value)
				want.apply([]Change{{Key: key, Value: value}})
			}
			if message, due := a.Next(); lossy && dice.IntN(5) == 0 {
				late = message
			} else if due {
				got.apply(b.Receive(message))
				got.apply(b.Receive(late))
			}
			carry(b, a)
			time.Sleep(100 * time.Millisecond)
			if i%100 == 99 && !maps.Equal(got, want) {
				t.Fatalf("the copy is %q, want %q", got, want)
			}
		}
	})
}

func TestOnlyTheEndOfARecordTravelsAgain(t *testing.T) {
	a, long := New("a", time.Now), strings.Repeat("x", 5000)
	a.Put("k", []byte(long))
	a.Next()
	a.Put("k", []byte(long+"y"))
	if message, due := a.Next(); !due || len(message) > 100 {
		t.Errorf("the message is %q", message)
	}
}

func TestAStampIsReadByTheQuickestDelivery(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, b := New("a", func() time.Time { return time.Now().Add(time.Hour) }), New("b", time.Now)
		for _, delay := range []time.Duration{time.Second, time.Millisecond, 2 * time.Second} {
			time.Sleep(Heartbeat)
			message, _ := a.Next()
			time.Sleep(delay)
			b.Receive(message)
		}
		if late := time.Until(b.Time("a", a.Stamp(a.clock()))); late != time.Millisecond {
			t.Errorf("the stamp reads %v late", late)
		}
	})
}

func TestANodeKnowsWhenItIsOutOfTouch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := New("a", time.Now)
		for _, phase := range []struct {
			beats          int
			heard, inTouch bool
		}{{2, true, true}, {4, false, false}, {5, true, false}, {6, true, true}} {
			for range phase.beats {
				time.Sleep(Heartbeat)
				if phase.heard {
					carry(a, a)
				}
			}
			if a.InTouch() != phase.inTouch {
				t.Errorf("wrong after %+v", phase)
			}
		}
	})
}
