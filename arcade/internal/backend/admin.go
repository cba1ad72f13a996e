package backend

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/export"
	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/moderation"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/roster"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// Store is what the back end needs of the store itself.
type Store interface {
	export.Store
	WonBoard(ctx context.Context, level levels.Key) (games.Level, error)
	Unfinished(ctx context.Context, id player.ID, limit int) ([]play.Standstill, error)
	RunOwner(ctx context.Context, run leaderboard.RunID, level levels.Key) (player.ID, error)
	VoidRun(ctx context.Context, id player.ID, run leaderboard.RunID) error
	VoidRuns(ctx context.Context, id player.ID, level levels.Key) (int, error)
	VoidRushes(ctx context.Context, id player.ID) (int, error)
	RushesOf(ctx context.Context, id player.ID) ([]ladder.Rush, error)
	InhumanRushes(ctx context.Context, limit int) ([]ladder.Rush, error)
	// Kick and Announce pass an order on to any other nodes.
	Kick(ctx context.Context, id player.ID, reason string) error
	Announce(ctx context.Context, line string) error
}

// Admin is what only a connection with an admin's key can do.
type Admin struct {
	moderationActions
	hostActions
	nameActions
	client *Client
	s      *Services
}

// What an admin may do with a service directly.
type (
	moderationActions interface {
		Rules() *moderation.Rules
		SetRule(ctx context.Context, rule moderation.Rule, value moderation.Value) error
		Invitations(ctx context.Context) ([]moderation.Invitation, error)
		Invite(ctx context.Context, name string, until time.Time) (code string, err error)
		EndInvitation(ctx context.Context, name string) error
		Revoke(ctx context.Context, name string) (holders int, err error)
		Hide(ctx context.Context, id player.ID) error
		Unhide(ctx context.Context, id player.ID) error
		ReleaseName(ctx context.Context, name string) error
	}
	hostActions interface {
		Set(ctx context.Context, setting host.Setting, value string) error
		RemovePack(ctx context.Context, name string) error
		SetPackHidden(ctx context.Context, name string, hidden bool) error
		Reload(ctx context.Context, skipBad bool) (host.Files, error)
	}
	nameActions interface {
		ImposeName(ctx context.Context, id player.ID, name string, lock bool) error
		UnlockName(ctx context.Context, id player.ID) error
		Restricted() []player.Player
	}
)

// Admin returns the admin's use cases, or refuses any other key.
func (c *Client) Admin() (*Admin, error) {
	if !c.isAdmin() {
		return nil, errors.New("your key is not one of this arcade's admin keys")
	}
	return &Admin{c.s.Moderation, c.s.Host, c.s.Players, c, c.s}, nil
}

func (c *Client) isAdmin() bool { return c.s.Host.IsAdmin(c.session.Key) }

// Audit runs a command and logs it, whatever comes of it.
func (a *Admin) Audit(line string, run func() error) error {
	session := &a.client.session
	fields := []any{"admin", a.client.Me().Name, "key", string(session.Key), "address", session.Address.String(), "command", line}
	err := run()
	if err != nil {
		fields = append(fields, "error", err)
	}
	a.s.Log.Info("admin", fields...)
	return err
}

// Find returns the player whose name is, or looks like, this one.
func (a *Admin) Find(name string) (player.Player, error) {
	if who, known := a.s.Players.FindAny(name); known {
		return who, nil
	}
	return a.client.FindPlayer(name) // for its error
}

// Player returns a player with its name, even if it is hidden.
func (a *Admin) Player(id player.ID) player.Player { return a.s.Players.Record(id).Player }

// Connection is someone who is connected. The key, address and time are empty for one on another node.
type Connection struct {
	Who player.Player
	// Doing is nil for a player who is not at the screens.
	Doing   *presence.Doing
	Key     player.Fingerprint
	Address netip.Addr
	Since   time.Time
}

// Connections returns all but the admin's own, this node's first and oldest first.
func (a *Admin) Connections() (list []Connection) {
	people, doing, here := a.s.Presence.Everyone(), map[player.ID]*presence.Doing{}, map[player.ID]bool{}
	for _, person := range people {
		doing[person.ID] = &person.Doing
	}
	sessions := a.s.Sessions.All()
	slices.SortFunc(sessions, func(x, y *roster.Session) int { return x.Since.Compare(y.Since) })
	for _, s := range sessions {
		if who := s.Visit.Player(); s != &a.client.session {
			here[who.ID], list = true, append(list, Connection{who, doing[who.ID], s.Key, s.Address, s.Since})
		}
	}
	for _, person := range people {
		if who := a.Player(person.ID); !here[who.ID] {
			list = append(list, Connection{Who: who, Doing: &person.Doing})
		}
	}
	return list
}

// Kicked is what a kicked player is told.
func Kicked(reason string) error {
	if reason == "" {
		return errors.New("an admin has disconnected you")
	}
	return errors.New("an admin has disconnected you: " + reason)
}

// Kick ends a player's sessions on every node.
func (a *Admin) Kick(ctx context.Context, who player.Player, reason string) error {
	atScreens := slices.ContainsFunc(a.s.Presence.Everyone(), func(p presence.Person) bool { return p.ID == who.ID })
	ended := a.s.Sessions.EndPlayer(who.ID, Kicked(reason))
	if ended == 0 && !atScreens {
		return fmt.Errorf("%s is not here just now", who.Name)
	}
	return onlyHere(a.s.Store.Kick(context.WithoutCancel(ctx), who.ID, reason))
}

// Announce shows a line on every screen of every node.
func (a *Admin) Announce(ctx context.Context, line string) error {
	a.s.Sessions.Announce(line)
	return onlyHere(a.s.Store.Announce(ctx, line))
}

func onlyHere(err error) error {
	if err != nil {
		return fmt.Errorf("done on this node, but the others were not told: %w", err)
	}
	return nil
}

// Delete removes a player with its runs, drafts and published levels, and ends its sessions.
func (a *Admin) Delete(ctx context.Context, id player.ID) error {
	return a.client.deletePlayer(ctx, id)
}

// Remove takes a level out of the community pack.
func (a *Admin) Remove(ctx context.Context, id levels.ID) error {
	if id.Pack != workshop.CommunityPack {
		return fmt.Errorf("%s is not a community level; a level of the host's goes with its file", id)
	}
	if _, err := a.s.Workshop.Find(id.Number); err != nil {
		return err
	}
	return a.s.Workshop.Remove(ctx, id.Number)
}

// Standing returns a player's entry on a board, if there is one.
func (a *Admin) Standing(board leaderboard.Board, id player.ID) (leaderboard.Entry, bool) {
	return a.s.Boards.Standing(board, id)
}

// Void takes a run off the boards. The player's next best takes its place.
func (a *Admin) Void(ctx context.Context, run leaderboard.Run) error {
	if err := a.s.Store.VoidRun(ctx, run.Player, run.ID); err != nil {
		return fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	return a.s.Boards.Reload(context.WithoutCancel(ctx), run.Player)
}

// VoidAll takes all of a player's runs on a level off the boards, and counts them.
func (a *Admin) VoidAll(ctx context.Context, id player.ID, level levels.Key) (int, error) {
	voided, err := a.s.Store.VoidRuns(ctx, id, level)
	if err != nil {
		return 0, fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	return voided, a.s.Boards.Reload(context.WithoutCancel(ctx), id)
}
