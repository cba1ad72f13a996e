package workshop

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// typingPace is the time a step at which a maze's limit has to be enough.
const typingPace = 80 * time.Millisecond

// ErrGuest refuses a guest, who could never come back to withdraw a level.
var ErrGuest = errors.New("guests cannot publish; connect with an SSH key, or link to one")

// DuplicateError refuses a board that the arcade already has.
type DuplicateError struct{ Of levels.ID }

func (e DuplicateError) Error() string { return "that board is already here, as " + e.Of.String() }

// Publication is a level in the community pack. Its author's name is looked up
// when it is shown, so that it follows a rename.
type Publication struct {
	levels.Info
	By player.ID
}

func (w *Workshop) snapshot() []Publication {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.published
}

func (w *Workshop) credited(p Publication) levels.Info {
	p.Author = w.config.Players.Get(p.By).Name
	return p.Info
}

// Community returns the community pack, newest first. It may be empty, and
// holds levels of both games.
func (w *Workshop) Community() levels.Pack {
	pack := levels.Pack{Name: CommunityPack, Title: "Community", About: "Made and published by players here."}
	for _, p := range slices.Backward(w.snapshot()) {
		pack.Levels = append(pack.Levels, w.credited(p))
	}
	return pack
}

// PublishedBy returns a player's own levels, oldest first.
func (w *Workshop) PublishedBy(author player.ID) []levels.Info {
	var own []levels.Info
	for _, p := range w.snapshot() {
		if w.config.Players.Get(p.By).ID == author {
			own = append(own, w.credited(p))
		}
	}
	return own
}

// Info describes community/N.
func (w *Workshop) Info(number int) (levels.Info, error) {
	published := w.snapshot()
	i, found := slices.BinarySearchFunc(published, number, func(p Publication, n int) int { return p.ID.Number - n })
	if !found {
		return levels.Info{}, fmt.Errorf("%w: %s/%d was never published, or has been withdrawn", levels.ErrNotFound, CommunityPack, number)
	}
	return w.credited(published[i]), nil
}

// Load reads community/N with its board.
func (w *Workshop) Load(ctx context.Context, number int) (levels.Level, error) {
	info, err := w.Info(number)
	if err != nil {
		return levels.Level{}, err
	}
	text, err := w.config.Store.PublishedText(ctx, number)
	if err != nil {
		return levels.Level{}, fmt.Errorf("read %s: %w", info.ID, err)
	}
	board, err := info.Game.Parse(text)
	return levels.Level{Info: info, Board: board}, err
}

// Publish adds a draft's level to the community pack, for good, or says why not.
func (w *Workshop) Publish(ctx context.Context, visit *player.Visit, d Draft) (levels.ID, error) {
	author := visit.Player()
	if author.Guest {
		return levels.ID{}, ErrGuest
	}
	if d.Title = levelfile.CleanText(d.Title); d.Title == "" {
		return levels.ID{}, errors.New("the level needs a title")
	}
	level, err := d.Level()
	if err != nil {
		return levels.ID{}, err
	}
	// Once to spare the solver, and again below, when nothing can come in between.
	if err := w.admit(author.ID, level.Key); err != nil {
		return levels.ID{}, err
	}
	if id, alike := w.config.Daily.Resembles(level.Board); alike {
		return levels.ID{}, fmt.Errorf("that level would give away %s, which is still open", id)
	}
	if err := w.proveWinnable(ctx, level, d.Proof); err != nil {
		return levels.ID{}, err
	}
	w.config.Search.ProvePar(ctx, level)
	level.Par = w.config.Search.Par(level.Info)
	if err := w.config.Players.Keep(ctx, author.ID); err != nil {
		return levels.ID{}, err
	}

	w.writing.Lock()
	defer w.writing.Unlock()
	if err := w.admit(author.ID, level.Key); err != nil {
		return levels.ID{}, err
	}
	p := Publication{Info: level.Info, By: author.ID}
	number, err := w.config.Store.Publish(ctx, p, level.Board)
	if _, duplicate := errors.AsType[DuplicateError](err); duplicate {
		return levels.ID{}, err
	} else if err != nil {
		return levels.ID{}, fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	p.ID = levels.ID{Pack: CommunityPack, Number: number}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.published = append(slices.Clip(w.published), p)
	return p.ID, nil
}

func (w *Workshop) admit(author player.ID, key levels.Key) error {
	if level, isDaily := w.config.Daily.Find(key); isDaily {
		return DuplicateError{level.ID}
	}
	for _, pack := range append(slices.Clip(w.config.Catalog.Packs()), w.Community()) {
		if i := slices.IndexFunc(pack.Levels, func(l levels.Info) bool { return l.Key == key }); i >= 0 {
			return DuplicateError{pack.Levels[i].ID}
		}
	}
	switch {
	case len(w.PublishedBy(author)) >= MaxPublished:
		return fmt.Errorf("you have published %d levels, which is the limit; withdraw one first", MaxPublished)
	case len(w.snapshot()) >= maxCommunity:
		return fmt.Errorf("the community pack is full, at %d levels", maxCommunity)
	}
	return nil
}

func (w *Workshop) proveWinnable(ctx context.Context, level levels.Level, proof string) error {
	if level.Limit > 0 {
		return CheckMaze(level.Info)
	}
	if Wins(level, proof) {
		return nil
	}
	switch verdict, err := w.config.Search.Winnable(ctx, level); {
	case err != nil:
		return err
	case verdict == solver.Unsolvable:
		return errors.New("the level cannot be won")
	case verdict == solver.Unknown:
		return errors.New("the solver could not win the level in time; win it yourself in a test run, or put your solution after the board in the file")
	}
	return nil
}

// CheckMaze says what keeps a maze from being won within its limit, if anything.
func CheckMaze(maze levels.Info) error {
	switch needed := time.Duration(maze.Par) * typingPace; {
	case maze.Par == 0:
		return errors.New("there is no route from the mouse to the granary")
	case needed > maze.Limit:
		return fmt.Errorf("the shortest route, of %d moves, needs a limit of at least %.0f s", maze.Par, (needed + time.Second - 1).Truncate(time.Second).Seconds())
	}
	return nil
}

// Wins reports whether a route wins a level.
func Wins(level levels.Level, route string) bool {
	attempt, err := games.Follow(level.Board, route)
	return err == nil && attempt.State().Won()
}

// Withdraw takes one of a player's own levels out of the community pack. Its
// runs stay, and its number is never used again.
func (w *Workshop) Withdraw(ctx context.Context, author player.ID, number int) error {
	info, err := w.Info(number)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(w.PublishedBy(author), func(own levels.Info) bool { return own.ID == info.ID }) {
		return fmt.Errorf("%s is by %s; only its author can withdraw it", info.ID, info.Author)
	}
	return w.Remove(ctx, number)
}

// Reload reads the community pack again, after a change that was not made here.
func (w *Workshop) Reload(ctx context.Context) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	published, err := w.config.Store.Published(ctx)
	if err != nil {
		return fmt.Errorf("load the community levels: %w", err)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.published = published
	return nil
}

// Remove takes any level out of the community pack.
func (w *Workshop) Remove(ctx context.Context, number int) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	if err := w.config.Store.Withdraw(ctx, number); err != nil {
		return fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.published = slices.DeleteFunc(slices.Clone(w.published), func(p Publication) bool { return p.ID.Number == number })
	return nil
}
