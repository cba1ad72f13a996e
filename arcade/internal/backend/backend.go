// Package backend is the arcade's use cases. A front has a Client and nothing
// else, and is handed only what its player may see.
package backend

import (
	"context"
	"log/slog"
	"net/netip"
	"time"

	"ssh-arcade/arcade/internal/ban"
	"ssh-arcade/arcade/internal/cache"
	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/moderation"
	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/roster"
	"ssh-arcade/arcade/internal/rush"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/season"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Services are what the wiring builds for the use cases to work with.
type Services struct {
	// Games are those on offer, in the order that they are shown.
	Games      []*levels.Game
	Catalog    *levels.Catalog
	Workshop   *workshop.Workshop
	Boards     *leaderboard.Leaderboard
	Players    *player.Directory
	Referee    *fairplay.Referee
	Play       *play.Service
	Search     *search.Pool
	Pars       *search.Pars
	Outbox     *outbox.Outbox
	Daily      *daily.Calendar
	Presence   *presence.Hub
	Races      *race.Rooms
	Rush       *rush.Service
	Host       *host.Service
	Contests   *contest.Service
	Moderation *moderation.Service
	Seasons    *season.Service
	News       *news.News
	Store      Store
	Bans       *ban.List
	Quotas     *quota.Ledger
	Machine    *quota.Machine
	Sessions   roster.Roster
	Now        func() time.Time
	Log        *slog.Logger
	// SSHLine is the command that connects to this arcade. It is empty when there is no server.
	SSHLine string
}

// Backend is shared by all connections.
type Backend struct {
	services *Services
	lists    lists
	boards   *cache.Cache[levels.Key, games.Level]
}

// New returns the back end of some services.
func New(services *Services) *Backend {
	return &Backend{services: services, boards: cache.New[levels.Key](4<<20, func(board games.Level) int {
		width, height := board.Size()
		return levels.Info{Width: width, Height: height}.Bytes()
	})}
}

// Client is the back end as one connection sees it.
type Client struct {
	backend   *Backend
	s         *Services
	session   roster.Session
	visitor   *play.Visitor
	allowance quota.Allowance
	share     *quota.Share
	presence  *presence.Presence // while at the screens
}

// Connect begins a visit, which the caller ends with Leave. A guest's key is
// empty, and a local player's address is not valid.
func (b *Backend) Connect(key player.Fingerprint, address netip.Addr) *Client {
	c := b.newClient(b.services.Players.Arrive(key), key, address)
	c.visitor = c.s.Play.Visitor(c.allowance, c.share)
	return c
}

func (b *Backend) newClient(visit *player.Visit, key player.Fingerprint, address netip.Addr) *Client {
	s := b.services
	return &Client{
		backend: b, s: s, session: roster.Session{Visit: visit, Key: key, Address: address, Since: s.Now()},
		allowance: quota.Allowance{Ledger: s.Quotas, Visit: visit, Address: address}, share: s.Machine.Share(address),
	}
}

// List lets admins see the session and end it, until unlist is called. It returns
// the context for all that the session asks for. Redraw may be nil.
func (c *Client) List(ctx context.Context, redraw func()) (_ context.Context, unlist func()) {
	ctx, end := context.WithCancelCause(search.WithPayer(ctx, c.allowance))
	c.session.End, c.session.Redraw = end, redraw
	remove := c.s.Sessions.Add(&c.session)
	return ctx, func() {
		remove()
		end(nil)
	}
}

// Banned returns the ban on the session, or nil.
func (c *Client) Banned() error { return c.backend.banned(&c.session) }

// Leave ends the visit.
func (c *Client) Leave() {
	c.visitor.Leave()
	c.share.Close()
	c.session.Visit.Leave()
}

// Me returns the connected player.
func (c *Client) Me() player.Player { return c.session.Visit.Player() }

// Now returns the arcade's time.
func (c *Client) Now() time.Time { return c.s.Now() }

// SSHLine returns the command that connects to this arcade, or nothing if there is no server.
func (c *Client) SSHLine() string { return c.s.SSHLine }

// Share returns the connection's share of memory and time, for what a front holds and does itself.
func (c *Client) Share() *quota.Share { return c.share }

// SavingDelayed reports whether the store is failing.
func (c *Client) SavingDelayed() bool { return c.s.Outbox.Delayed() }

// Announcement returns the line that every screen shows, if there is one.
func (c *Client) Announcement() string { return c.s.Sessions.Announcement() }

// Start says where a session's screens begin. The zero value is the lobby.
type Start struct {
	Game *play.Game
	// Pack opens the list of levels at a pack.
	Pack *levels.Pack
	// Draft opens the editor.
	Draft *workshop.Draft
	// File is the local file of Game or Draft.
	File *workshop.File
	Race *race.Wish
	Rush *levels.Game
	// Contest names one.
	Contest string
	Watch   *player.ID
}
