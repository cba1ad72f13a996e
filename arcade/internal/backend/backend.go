// Package backend is the one back end behind both fronts, the screens and the
// SSH commands.
package backend

import (
	"log/slog"
	"net/netip"
	"time"

	"ssh-arcade/arcade/internal/ban"
	"ssh-arcade/arcade/internal/cache"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ration"
	"ssh-arcade/arcade/internal/roster"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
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
	Pars     *search.Pars
	Loaded   *cache.Cache[levels.Key, games.Level]
	Outbox   *outbox.Outbox
	Daily    *daily.Calendar
	Live     *live.Hub
	News     *news.News
	Store    Store
	Bans     *ban.List
	Rations  *ration.Ledger
	Machine  *ration.Machine
	Sessions roster.Roster
	Now      func() time.Time
	Log      *slog.Logger
	// SSHLine is the command that connects to this arcade. It is empty when there is no server.
	SSHLine string
	// Admins are the keys that may run the admin commands.
	Admins map[player.Fingerprint]bool

	lists lists
}

// Client is the back end as one connection sees it.
type Client struct {
	*Backend
	Visit     *player.Visit
	Seat      *play.Seat
	Allowance ration.Allowance
	Share     *ration.Share
	// Key is the one that this connection has proved. A guest's is empty.
	Key player.Fingerprint
	// Address is where the connection comes from. It is not valid for a local player.
	Address netip.Addr
}

// Connect begins a visit, which the caller ends with Leave.
func (b *Backend) Connect(key player.Fingerprint, address netip.Addr) *Client {
	visit := b.Players.Arrive(key)
	c := &Client{
		Backend: b, Visit: visit, Key: key, Address: address,
		Allowance: ration.Allowance{Ledger: b.Rations, Visit: visit, Address: address}, Share: b.Machine.Share(address),
	}
	c.Seat = b.Play.Seat(c.Allowance, c.Share)
	return c
}

// Leave ends the visit.
func (c *Client) Leave() {
	c.Seat.Leave()
	c.Share.Close()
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
	return !entry.Assisted && entry.Score.Moves <= b.Pars.Of(level)
}
