package quota

import (
	"net/netip"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/yield"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// lifted is the scale of a limit that does not apply.
const lifted = 1e6

// Machine shares out the server's memory and processor time. Each connection has
// a little memory that is enough for ordinary play, and that nobody can take. What
// it uses beyond that counts against its address, and against the server.
type Machine struct {
	// How many times the usual limits an address and the server have.
	addressScale, serverScale float64

	turns turns

	mu        sync.Mutex
	bytes     int
	bytesOf   map[netip.Prefix]int
	addresses *simplelru.LRU[netip.Prefix, *addressTime]
}

// addressTime is an address's use of the processor.
type addressTime struct {
	light, all budget
	// working is set during work outside a turn. That is charged when it ends, so there is one piece at a time.
	working atomic.Bool
	// had is its time in turns, and served is as in turns, for its connections. The turns' lock guards them.
	had, served time.Duration
}

// NewMachine returns a machine of which nothing is used.
func NewMachine() *Machine {
	addresses, _ := simplelru.NewLRU[netip.Prefix, *addressTime](tracked, nil) // fails only for a size below 1
	return &Machine{
		addressScale: 1, serverScale: 1, bytesOf: map[netip.Prefix]int{}, addresses: addresses,
		turns: turns{free: max(runtime.GOMAXPROCS(0)-1, 1), between: yield.ToNetwork},
	}
}

// Scale raises the limits along with those on connections, from one address and
// in all, and lifts them for zero. It comes before the first Share.
func (m *Machine) Scale(perAddress, inAll int) {
	const usualPerAddress, usualInAll = 64, 2000
	scale := func(limit, usual int) float64 {
		if limit == 0 {
			return lifted
		}
		return max(float64(limit)/float64(usual), 1)
	}
	m.addressScale, m.serverScale = scale(perAddress, usualPerAddress), scale(inAll, usualInAll)
}

// Share is one connection's use of a machine. It is safe for concurrent use.
type Share struct {
	machine *Machine
	network netip.Prefix
	address *addressTime
	own     budget
	inTurn  atomic.Bool
	had     time.Duration // in turns, guarded by their lock

	// Guarded by the machine's lock.
	bytes  int
	closed bool
}

// Share begins a connection's use, until Close. A local player, who has no address, has no limits.
func (m *Machine) Share(address netip.Addr) *Share {
	s := &Share{machine: m, network: Network(address), own: newBudget(ownLoad, ownBurst)}
	m.mu.Lock()
	defer m.mu.Unlock()
	s.address, _ = m.addresses.Get(s.network)
	if s.address == nil {
		s.address = &addressTime{
			light: newBudget(lightLoad*m.addressScale, lightBurst), all: newBudget(addressLoad*m.addressScale, addressBurst),
		}
		m.addresses.Add(s.network, s.address)
	}
	// An address that is in debt cannot get more time by connecting again.
	if now := time.Now(); s.address.all.debt(now) > 0 {
		s.own.spend(now, ownBurst)
	}
	return s
}

// Unlimited returns the share of a program that has the machine to itself.
func Unlimited() *Share { return NewMachine().Share(netip.Addr{}) }

func (s *Share) unlimited() bool { return !s.network.IsValid() }

// Close gives back whatever is still held.
func (s *Share) Close() {
	s.machine.mu.Lock()
	defer s.machine.mu.Unlock()
	_ = s.grow(-s.bytes) // only growth is refused
	s.closed = true
}
