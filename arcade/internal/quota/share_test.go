package quota

import (
	"context"
	"errors"
	"net/netip"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"ssh-arcade/arcade/internal/player"
)

func address(n int) netip.Addr { return netip.AddrFrom4([4]byte{192, 0, 2, byte(n)}) }

func TestMemoryIsBoundedByAddressAndByServerButTheFreeShareAlwaysIsThere(t *testing.T) {
	m := NewMachine()
	var greedy []*Share
	for n := range serverBytes / addressBytes {
		greedy = append(greedy, m.Share(address(n)))
		if err := greedy[n].Hold().Set(freeBytes + addressBytes); err != nil {
			t.Fatal(err)
		}
	}
	for n, want := range map[int]error{0: ErrAddressMemory, 99: ErrServerMemory} {
		hold := m.Share(address(n)).Hold()
		if small, large := hold.Set(freeBytes), hold.Set(freeBytes+1); small != nil || !errors.Is(large, want) {
			t.Errorf("address %d: %v, then %v", n, small, large)
		}
	}
	if err := m.Share(netip.Addr{}).Hold().Set(serverBytes); err != nil {
		t.Errorf("a local player: %v", err)
	}
	for _, share := range greedy {
		late := share.Hold()
		share.Close()
		_ = late.Set(1 << 20)
	}
	if m.Held() != 0 || len(m.bytesOf) != 0 {
		t.Errorf("%d bytes are still held, by %v", m.Held(), m.bytesOf)
	}
}

// siege has addresses keep a number of connections each at costly keys, until the test's context ends.
func siege(ctx context.Context, m *Machine, addresses, each int) (used []atomic.Int64) {
	const key = 10 * time.Millisecond
	m.turns.free, m.turns.between, used = 1, func() {}, make([]atomic.Int64, addresses)
	for n := range addresses * each {
		go func() {
			for share := m.Share(address(n % addresses)); ctx.Err() == nil; {
				_ = share.Work(ctx, func() { time.Sleep(key) })
				used[n%addresses].Add(int64(key))
			}
		}()
	}
	return used
}

func TestUnderSiegeAQuietAddressNeverWaitsAndAQuietNeighbourGoesFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := NewMachine()
		ctx, stop := context.WithCancel(t.Context())
		siege(ctx, m, 10, 20)
		time.Sleep(10 * time.Second)
		for n, longest := range map[int]time.Duration{99: 0, 0: 200 * time.Millisecond} {
			typist := m.Share(address(n))
			for range 20 {
				time.Sleep(time.Second)
				sent := time.Now()
				_ = typist.Work(ctx, func() {
					if waited := time.Since(sent); waited > longest {
						t.Errorf("a key from address %d waited %v", n, waited)
					}
				})
			}
		}
		stop()
		time.Sleep(time.Minute)
	})
}

func TestOneAddressGetsABoundedPartOfACore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const connections, seconds = 64, 100
		ctx, stop := context.WithCancel(t.Context())
		used := siege(ctx, NewMachine(), 1, connections)
		time.Sleep(seconds * time.Second)
		if got := time.Duration(used[0].Load()).Seconds() / seconds; got < addressLoad || got > addressLoad+connections*ownLoad {
			t.Errorf("it used %.2f of a core", got)
		}
		stop()
		time.Sleep(time.Minute)
	})
}

func TestACostlyRequestWaitsOrIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, done := NewMachine(), 0
		ask := func(n int) error {
			return m.Share(address(n)).Costly(t.Context(), func() { done++; time.Sleep(3 * addressBurst) })
		}
		if first, second, other := ask(1), ask(1), ask(2); first != nil || !errors.Is(second, ErrBusy) || other != nil || done != 2 {
			t.Errorf("%v, then %v; from another address %v", first, second, other)
		}
	})
}

func TestNewKeysDoNotRenewAnAddressesStorage(t *testing.T) {
	now := time.Now()
	ledger, stored := NewLedger(func() time.Time { return now }), 0
	for id := range 2 * tracked {
		if ledger.Store(player.ID(id), address(1), 4<<10) == nil {
			stored += 4 << 10
		}
	}
	if stored != 32<<20 {
		t.Errorf("one address stored %d bytes at once", stored)
	}
}
