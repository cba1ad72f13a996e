package quota

import (
	"errors"
	"net/netip"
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

func TestWorkIsBoundedByAddressButTypingNeverWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, began := NewMachine(), time.Now()
		const seconds = 100
		var used time.Duration
		typist := m.Share(address(1))
		for ; time.Since(began) < seconds*time.Second; used += 100 * time.Millisecond {
			share := m.Share(address(1)) // a new connection each time
			share.Rest(t.Context(), 100*time.Millisecond)
			share.Close()
			before := time.Now()
			typist.Rest(t.Context(), 100*time.Microsecond)
			if time.Now() != before {
				t.Fatal("a key waited for its neighbour's work")
			}
		}
		if most := addressBurst + time.Duration((addressLoad+freeLoad)*seconds+1)*time.Second; used > most {
			t.Errorf("one address used %v", used)
		}
	})
}

func TestACostlyRequestWaitsOrIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, done := NewMachine(), 0
		work := func() { done++; time.Sleep(addressBurst) }
		var err error
		for err == nil {
			err = m.Share(address(1)).Costly(t.Context(), work)
			m.Share(address(1)).charge(time.Now(), addressBurst)
		}
		if !errors.Is(err, ErrBusy) || done != 1 || m.Share(address(2)).Costly(t.Context(), work) != nil {
			t.Errorf("after %d requests: %v", done, err)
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
