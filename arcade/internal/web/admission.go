package web

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"golang.org/x/time/rate"

	"ssh-arcade/arcade/internal/cache"
	"ssh-arcade/arcade/internal/quota"
)

const (
	// A browser opens up to six connections for one page, and makes several requests.
	connectionsInAll, connectionsPerAddress, requestsPerPage = 2, 6, 5
	// burst is how many seconds' worth of requests an address may make at once: a class that opens a page of pictures.
	burst = 15
	// pacesBytes bounds the memory. The least recent addresses are forgotten.
	pacesBytes = 3 << 20
)

// What a client that is turned away is told.
var (
	errFull    = statusError{http.StatusServiceUnavailable, errors.New("the arcade has too many visitors just now")}
	errCrowded = statusError{http.StatusTooManyRequests, errors.New("too many pages are open at your address")}
	errHasty   = statusError{http.StatusTooManyRequests, errors.New("too many requests from your address")}
)

// Limits are those of SSH, applied to the pages on their own. Zero lifts one.
type Limits struct {
	// Viewers and PerAddress count open live pages.
	Viewers, PerAddress int
	// PageRate is pages a second for one address.
	PageRate float64
}

// count is how many of something there are, in all and by address. What has no address counts only in all.
type count struct {
	inAll, perAddress int

	mu    sync.Mutex
	total int
	of    map[netip.Prefix]int
}

func newCount(inAll, perAddress int) *count {
	return &count{inAll: inAll, perAddress: perAddress, of: map[netip.Prefix]int{}}
}

// take counts one more, until free.
func (c *count) take(address netip.Addr) error {
	network := quota.Network(address)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.inAll > 0 && c.total >= c.inAll {
		return errFull
	}
	if c.perAddress > 0 && address.IsValid() && c.of[network] >= c.perAddress {
		return errCrowded
	}
	c.add(network, 1)
	return nil
}

func (c *count) free(address netip.Addr) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.add(quota.Network(address), -1)
}

func (c *count) add(network netip.Prefix, more int) {
	c.total += more
	c.of[network] += more
	if c.of[network] == 0 {
		delete(c.of, network)
	}
}

// admission decides on connections, requests and live viewers.
type admission struct {
	proxies                        []netip.Prefix
	rate                           float64
	paces                          *cache.Cache[netip.Prefix, *rate.Limiter]
	connections, requests, viewers *count
	counted                        sync.Map // the netip.Addr that each net.Conn counts for
}

func newAdmission(limits Limits, proxies []netip.Prefix) *admission {
	inAll, perAddress := limits.Viewers*connectionsInAll, limits.PerAddress*connectionsPerAddress
	return &admission{
		proxies: proxies, rate: limits.PageRate * requestsPerPage,
		paces:       cache.New[netip.Prefix](pacesBytes, func(*rate.Limiter) int { return 100 }),
		connections: newCount(inAll, perAddress), requests: newCount(inAll, perAddress),
		viewers: newCount(limits.Viewers, limits.PerAddress),
	}
}

// track closes a connection for which there is no place. A proxy's are for many addresses.
func (a *admission) track(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		address := parseAddress(conn.RemoteAddr().String())
		if a.trusts(address) {
			address = netip.Addr{}
		}
		if a.connections.take(address) != nil {
			conn.Close()
			return
		}
		a.counted.Store(conn, address)
	case http.StateClosed:
		if address, counted := a.counted.LoadAndDelete(conn); counted {
			a.connections.free(address.(netip.Addr))
		}
	default:
	}
}

// admit counts a request against its address's rate, and takes a place among the requests.
func (a *admission) admit(address netip.Addr) error {
	pace, _ := a.paces.Load(quota.Network(address), func() (*rate.Limiter, error) {
		return rate.NewLimiter(rate.Limit(a.rate), max(int(a.rate*burst), 1)), nil
	})
	if a.rate > 0 && !pace.Allow() {
		return errHasty
	}
	return a.requests.take(address)
}

func (a *admission) trusts(address netip.Addr) bool {
	holds := func(proxy netip.Prefix) bool { return proxy.Contains(address) }
	return address.IsLoopback() || slices.ContainsFunc(a.proxies, holds)
}

// clientOf reads X-Forwarded-For from the right, for as long as whoever added the entry is trusted.
func (a *admission) clientOf(r *http.Request) netip.Addr {
	client := parseAddress(r.RemoteAddr)
	for _, entry := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		named := parseAddress(strings.TrimSpace(entry))
		if !a.trusts(client) || !named.IsValid() {
			break
		}
		client = named
	}
	return client
}

// parseAddress reads an address with or without a port. It returns the zero Addr for anything else.
func parseAddress(text string) netip.Addr {
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}
