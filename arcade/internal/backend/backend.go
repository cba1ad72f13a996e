// Package backend is the one back end behind both fronts, the screens and the
// SSH commands.
package backend

import (
	"net/netip"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Backend is shared by all connections.
type Backend struct {
	Catalog  *levels.Catalog
	Workshop *workshop.Workshop
	Boards   *leaderboard.Leaderboard
	Players  *player.Directory
	Play     *play.Service
	Search   *search.Pool
	Daily    *daily.Calendar
	Live     *live.Hub
	News     news.Desk
	Now      func() time.Time
	// SSHLine is the command that connects to this arcade. It is empty when there is no server.
	SSHLine string

	announcement atomic.Pointer[string]
}

// Announce puts a line on every screen, from its next frame. The empty line takes it down.
func (b *Backend) Announce(line string) { b.announcement.Store(&line) }

// Announcement returns the line that every screen shows, if there is one.
func (b *Backend) Announcement() string {
	if line := b.announcement.Load(); line != nil {
		return *line
	}
	return ""
}

// Client is the back end as one connection sees it.
type Client struct {
	*Backend
	Visit *player.Visit
	Seat  *play.Seat
	// Address is where the connection comes from. It is not valid for a local player.
	Address netip.Addr
}

// Connect begins a visit, which the caller ends with Leave.
func (b *Backend) Connect(key player.Fingerprint, address netip.Addr) *Client {
	visit := b.Players.Arrive(key)
	return &Client{Backend: b, Visit: visit, Seat: b.Play.Seat(visit), Address: address}
}

// Leave ends the visit.
func (c *Client) Leave() {
	c.Seat.Leave()
	c.Visit.Leave()
}

// Me returns the connected player.
func (c *Client) Me() player.Player { return c.Visit.Player() }

// Start says where a session's screens begin. The zero value is the lobby.
type Start struct {
	Level *levels.Level
	// Pack opens the list of levels at a pack.
	Pack *levels.Pack
	// File is the local file that Level came from or, without a Level, one to make.
	File  *workshop.File
	Race  *live.Wish
	Watch *player.ID
}

// Progress is how far a player has come through some levels.
type Progress struct{ Won, AtPar, Records, Total int }

// Progress counts the connected player's wins in packs.
func (c *Client) Progress(packs ...levels.Pack) Progress {
	var progress Progress
	me := c.Me().ID
	for _, pack := range packs {
		progress.Total += len(pack.Levels)
		for _, level := range pack.Levels {
			best, won := c.Play.Best(me, level)
			if !won {
				continue
			}
			progress.Won++
			if c.AtPar(level, best) {
				progress.AtPar++
			}
			if best.Rank == 1 && !best.Assisted {
				progress.Records++
			}
		}
	}
	return progress
}

// AtPar reports whether an entry took no more moves than par, without help.
func (b *Backend) AtPar(level levels.Info, entry leaderboard.Entry) bool {
	return !entry.Assisted && entry.Score.Moves <= b.Search.Par(level)
}
