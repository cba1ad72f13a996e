package backend

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Why an Onlooker is not shown something.
var (
	ErrSealed = errors.New("this level is sealed for now, so its board and its replays are not shown")
	ErrDark   = errors.New("that would show all of a dark board")
	// ErrUnopened is a daily that no player has asked for. It has no board yet, and an Onlooker cannot have one made.
	ErrUnopened = errors.New("nobody has opened this daily")
	// ErrUnreadable stands for any failure of the store or of a file, whose details are not for the public.
	ErrUnreadable = errors.New("the arcade cannot read that just now; try again later")
)

// Onlooker is the back end as a reader of the web pages sees it. It is no player, so it may only use those of
// a Client's methods that read. It gets boards and moves from its own, which give less than a guest may have.
type Onlooker struct{ *Client }

// Look begins an onlooker's request, which the caller ends with Leave. The server's own has no address.
func (b *Backend) Look(address netip.Addr) Onlooker {
	return Onlooker{b.newClient(b.services.Players.Nobody(), "", address)}
}

// Leave ends the request.
func (o Onlooker) Leave() { o.share.Close() }

// Closed reports whether the host keeps out a guest who comes without a key or a code.
func (o Onlooker) Closed() bool { return o.s.Moderation.Closed() }

// Info describes a level. It makes no daily.
func (o Onlooker) Info(ctx context.Context, id levels.ID) (levels.Info, error) {
	if _, isDaily := daily.GameOf(id.Pack); !isDaily {
		return o.Client.Info(ctx, id)
	}
	level, made := o.s.Daily.Known(id)
	switch day, valid := daily.Of(id); {
	case !valid || day > o.Today() || day < o.FirstDay():
		return levels.Info{}, fmt.Errorf("%w: there is no daily %s", levels.ErrNotFound, id)
	case !made:
		return levels.Info{}, ErrUnopened
	default:
		return level.Info, nil
	}
}

// HasLevel reports whether a level is there to be seen. It makes no level.
func (o Onlooker) HasLevel(ctx context.Context, id levels.ID) bool {
	if _, endless := levels.EndlessPack(id.Pack); endless {
		return true
	}
	_, err := o.Info(ctx, id)
	return err == nil
}

// Pack returns a pack that has a list. It makes no daily.
func (o Onlooker) Pack(ctx context.Context, name string) (levels.Pack, error) {
	if game, isDaily := daily.GameOf(name); isDaily {
		return o.s.Daily.Pack(game), nil
	}
	if name == workshop.DraftPack {
		return levels.Pack{}, errDraft
	}
	return o.Client.Pack(ctx, name)
}

// Show returns a level to be pictured at its start.
func (o Onlooker) Show(ctx context.Context, id levels.ID) (levels.Level, error) {
	if _, err := o.Info(ctx, id); err != nil {
		return levels.Level{}, err
	}
	level, err := o.load(ctx, id)
	if err != nil {
		return levels.Level{}, ErrUnreadable
	}
	var refusal error
	busy := o.share.Costly(ctx, func() { // a level is compared with each sealed one
		if !o.terms(level).Allows(fairplay.Onlooking) {
			refusal = ErrSealed
		} else if lightsAll(level, level.Board.Start()) {
			refusal = ErrDark
		}
	})
	if err := cmp.Or(busy, refusal); err != nil {
		return levels.Level{}, err
	}
	return level, nil
}

// lightsAll reports whether a position leaves nothing of a dark board unseen.
func lightsAll(level levels.Level, state games.State) bool {
	if !level.Kind().Dark {
		return false
	}
	for y := range level.Height {
		for x := range level.Width {
			if state.Tile(grid.Point{X: x, Y: y}) == grid.Unseen {
				return false
			}
		}
	}
	return true
}

// Run returns the run that a link names, with its level. If it has left the boards
// because its player has done better, that player's best is returned instead.
func (o Onlooker) Run(ctx context.Context, link RunLink) (levels.Level, leaderboard.Entry, error) {
	level, err := o.Show(ctx, link.Level)
	if err != nil {
		return level, leaderboard.Entry{}, err
	}
	owner, err := o.s.Store.RunOwner(ctx, link.Run, level.Key)
	if err != nil {
		return level, leaderboard.Entry{}, ErrUnreadable
	}
	var entries []leaderboard.Entry
	for _, assisted := range []bool{false, true} {
		for _, by := range level.Game.Metrics {
			entry, ranked := o.s.Boards.Standing(leaderboard.Board{Level: level.Key, By: by, Assisted: assisted}, owner)
			if ranked {
				entries = append(entries, entry)
			}
		}
	}
	if len(entries) == 0 || o.Player(owner).Hidden {
		return level, leaderboard.Entry{}, ErrNoRun
	}
	named := slices.IndexFunc(entries, func(e leaderboard.Entry) bool { return e.ID == link.Run })
	return level, entries[max(named, 0)], nil
}

// Moves returns those of what Run has returned, which must not be changed. They mark nobody as helped.
func (o Onlooker) Moves(ctx context.Context, level levels.Level, entry leaderboard.Entry) (games.Log, error) {
	if err := o.share.Hold().Set(entry.Score.Moves * games.MoveBytes); err != nil {
		return nil, err
	}
	log, err := o.s.Play.Moves(ctx, entry.Run)
	switch {
	case errors.Is(err, play.ErrNoMoves):
		return nil, err
	case err != nil:
		return nil, ErrUnreadable
	case !level.Kind().Dark:
		return log, nil
	}
	busy := o.share.Costly(ctx, func() {
		playback := games.NewPlayback(level.Board, log)
		playback.Seek(len(log))
		if lightsAll(level, playback.State()) {
			log, err = nil, ErrDark
		}
	})
	if busy != nil {
		return nil, busy
	}
	return log, err
}
