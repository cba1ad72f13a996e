package server

import (
	"errors"
	"net/netip"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"ssh-arcade/arcade/internal/quota"
)

const (
	// connectBurst is how many seconds' worth of connections an address may make at once.
	connectBurst = 5
	// pacedNetworks bounds the memory. The least recent are forgotten.
	pacedNetworks = 10_000
)

// What a client that is turned away is told.
var (
	errFull    = errors.New("the arcade is full; please try again in a few minutes")
	errCrowded = errors.New("the arcade is full for your address; close one of its connections, and try again")
	errHasty   = errors.New("too many new connections from your address; please try again in a few seconds")
)

// Limits apply before the handshake. Zero lifts one.
type Limits struct {
	// Sessions and PerAddress count connections, and each further channel on one.
	Sessions, PerAddress int
	// ConnectRate is new connections a second from one address.
	ConnectRate float64
}

// places hands out what Limits allow.
type places struct {
	limits Limits
	now    func() time.Time

	mu    sync.Mutex
	taken int
	held  map[netip.Prefix]int
	paces *simplelru.LRU[netip.Prefix, *rate.Limiter]
}

func newPlaces(limits Limits, now func() time.Time) *places {
	paces, _ := simplelru.NewLRU[netip.Prefix, *rate.Limiter](pacedNetworks, nil) // fails only for a size below 1
	return &places{limits: limits, now: now, held: map[netip.Prefix]int{}, paces: paces}
}

// pace counts a new connection against its address's rate.
func (p *places) pace(address netip.Addr) error {
	if p.limits.ConnectRate == 0 {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	network := quota.Network(address)
	limiter, known := p.paces.Get(network)
	if !known {
		limiter = rate.NewLimiter(rate.Limit(p.limits.ConnectRate), max(int(p.limits.ConnectRate*connectBurst), 1))
		p.paces.Add(network, limiter)
	}
	if !limiter.AllowN(p.now(), 1) {
		return errHasty
	}
	return nil
}

// take takes a place, until free.
func (p *places) take(address netip.Addr) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch network := quota.Network(address); {
	case p.limits.Sessions > 0 && p.taken >= p.limits.Sessions:
		return errFull
	case p.limits.PerAddress > 0 && p.held[network] >= p.limits.PerAddress:
		return errCrowded
	default:
		p.taken++
		p.held[network]++
		return nil
	}
}

// force is take for an admin, whom no limit stops.
func (p *places) force(address netip.Addr) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.taken++
	p.held[quota.Network(address)]++
}

func (p *places) free(address netip.Addr) {
	p.mu.Lock()
	defer p.mu.Unlock()
	network := quota.Network(address)
	p.taken--
	p.held[network]--
	if p.held[network] == 0 {
		delete(p.held, network)
	}
}
