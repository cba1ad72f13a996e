package quota

import (
	"net/netip"
	"runtime"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// Machine shares out the server's memory and processor time. Each connection has
// a little of both that is enough for ordinary play, and that nobody can take.
// What it uses beyond that counts against its address, and against the server.
type Machine struct {
	// How many times the usual limits an address and the server have.
	addressScale, serverScale float64

	work *rate.Limiter
	// costly lets one costly request run at a time.
	costly chan struct{}

	mu        sync.Mutex
	bytes     int
	bytesOf   map[netip.Prefix]int
	workersOf *simplelru.LRU[netip.Prefix, *rate.Limiter]
}

// NewMachine returns a machine of which nothing is used.
func NewMachine() *Machine {
	workers, _ := simplelru.NewLRU[netip.Prefix, *rate.Limiter](tracked, nil) // fails only for a size below 1
	return &Machine{
		addressScale: 1, serverScale: 1,
		work:   newWorkLimiter(serverLoad*float64(runtime.GOMAXPROCS(0)), serverBurst),
		costly: make(chan struct{}, 1), bytesOf: map[netip.Prefix]int{}, workersOf: workers,
	}
}

// Scale raises the limits along with those on connections, from one address and
// in all, and lifts them for zero. It comes before the first Share.
func (m *Machine) Scale(perAddress, inAll int) {
	const usualPerAddress, usualInAll, lifted = 64, 2000, 1e6
	scale := func(limit, usual int) float64 {
		if limit == 0 {
			return lifted
		}
		return max(float64(limit)/float64(usual), 1)
	}
	m.addressScale, m.serverScale = scale(perAddress, usualPerAddress), scale(inAll, usualInAll)
	m.work.SetLimit(m.work.Limit() * rate.Limit(m.serverScale))
}

// Share is one connection's use of a machine. It is safe for concurrent use.
type Share struct {
	machine *Machine
	network netip.Prefix
	// ownWork is the connection's free time, and addressWork that of its address.
	ownWork, addressWork *rate.Limiter
	// advance is the free time that the connection began with.
	advance time.Duration

	// Guarded by the machine's lock.
	bytes  int
	closed bool
}

// Share begins a connection's use, until Close. A local player, who has no address, has no limits.
func (m *Machine) Share(address netip.Addr) *Share {
	s := &Share{machine: m, network: Network(address), ownWork: newWorkLimiter(freeLoad, freeBurst)}
	m.mu.Lock()
	defer m.mu.Unlock()
	s.addressWork, _ = m.workersOf.Get(s.network)
	if s.addressWork == nil {
		s.addressWork = newWorkLimiter(addressLoad*m.addressScale, addressBurst)
		m.workersOf.Add(s.network, s.addressWork)
	}
	// An address that is in debt cannot get more time by connecting again.
	if now := time.Now(); tokens(s.addressWork, now) < 0 {
		reserve(s.ownWork, now, freeBurst)
	} else {
		s.advance = freeBurst
	}
	return s
}

// Unlimited returns the share of a program that has the machine to itself.
func Unlimited() *Share { return NewMachine().Share(netip.Addr{}) }

func (s *Share) unlimited() bool { return !s.network.IsValid() }

// Close gives back whatever is still held, and leaves any debt to the address.
func (s *Share) Close() {
	now := time.Now()
	reserve(s.addressWork, now, max(s.advance-tokens(s.ownWork, now), 0))
	s.machine.mu.Lock()
	defer s.machine.mu.Unlock()
	_ = s.grow(-s.bytes) // only growth is refused
	s.closed = true
}
