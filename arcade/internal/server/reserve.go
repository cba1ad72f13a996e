package server

import (
	"net/netip"
	"slices"
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
)

// reserveSize is how many connections that would be turned away may be logging in at once.
const reserveSize = 32

// Admins are the keys that neither a limit on connections nor a ban keeps out.
type Admins interface {
	HasAdmins() bool
	IsAdmin(key player.Fingerprint) bool
}

// reserve holds connections that have no place, for as long as it takes to learn whether they
// have an admin's key. Without one they reach no handler, and so can do nothing.
type reserve struct {
	mu      sync.Mutex
	waiting []trial // oldest first
}

type trial struct {
	*connection
	network netip.Prefix
	overdue *time.Timer
}

// add always makes room, or whoever had filled the arcade could fill the reserve as well.
// What goes is the oldest connection of the address that has the most.
func (r *reserve) add(c *connection) {
	r.mu.Lock()
	overdue := time.AfterFunc(c.owner.timeouts.trial, func() { c.Close() })
	r.waiting = append(r.waiting, trial{c, quota.Network(c.address), overdue})
	var surplus *connection
	if len(r.waiting) > reserveSize {
		held := map[netip.Prefix]int{}
		for _, t := range r.waiting {
			held[t.network]++
		}
		surplus = slices.MaxFunc(r.waiting, func(a, b trial) int { return held[a.network] - held[b.network] }).connection
		r.drop(surplus)
	}
	r.mu.Unlock()
	if surplus != nil {
		surplus.Close()
	}
}

// remove ends a connection's trial, if it is on one.
func (r *reserve) remove(c *connection) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.drop(c)
}

func (r *reserve) drop(c *connection) {
	if i := slices.IndexFunc(r.waiting, func(t trial) bool { return t.connection == c }); i >= 0 {
		r.waiting[i].overdue.Stop()
		r.waiting = slices.Delete(r.waiting, i, i+1)
	}
}

// turnAway gives the refusal as a command's error, since a quiet client does not say why a channel was rejected.
func (c *connection) turnAway(request gossh.NewChannel) {
	if c.turnedAway.Swap(true) {
		_ = request.Reject(gossh.ResourceShortage, c.refusal.Error())
		return
	}
	c.unused.Reset(farewellTime)
	channel, requests, err := request.Accept()
	if err != nil {
		return
	}
	// Only a client that has gone can make these fail.
	for r := range requests {
		_ = r.Reply(true, nil)
		if r.Type == "shell" || r.Type == "exec" {
			refuse(channel, c.refusal)
		}
	}
}
