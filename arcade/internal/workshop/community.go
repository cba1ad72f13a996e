package workshop

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/games"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// publicationBytes is what a level counts for in the storage quota besides its
// board, since it stays in memory too.
const publicationBytes = 2 << 10

// ErrGuest refuses a guest, who may never come back to withdraw a level.
var ErrGuest = errors.New("guests cannot publish; connect with an SSH key, or link to one")

// DuplicateError refuses a board that the arcade already has.
type DuplicateError struct{ Of levels.ID }

func (e DuplicateError) Error() string { return "that board is already here, as " + e.Of.String() }

// Load reads community/N with its board, if it is listed.
func (w *Workshop) Load(ctx context.Context, number int) (levels.Level, error) {
	info, err := w.Info(number)
	if err != nil {
		return levels.Level{}, err
	}
	return w.WithBoard(ctx, info)
}

// WithBoard reads the board of a community level, listed or not.
func (w *Workshop) WithBoard(ctx context.Context, info levels.Info) (levels.Level, error) {
	text, err := w.config.Store.PublishedText(ctx, info.ID.Number)
	if err != nil {
		return levels.Level{}, fmt.Errorf("read %s: %w", info.ID, err)
	}
	board, err := info.Game.Parse(text)
	return levels.Level{Info: info, Board: board}, err
}

// Publish adds a draft's level to the community pack, Accepted or Waiting, or says why not.
func (w *Workshop) Publish(ctx context.Context, payer quota.Allowance, d Draft, review Review) (levels.ID, error) {
	author := payer.Visit.Player()
	if author.Guest {
		return levels.ID{}, ErrGuest
	}
	d.Title = levelfile.CleanText(d.Title)
	if d.Title == "" {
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
	if err := w.config.Referee.Terms(payer, level).Use(fairplay.Copy); err != nil {
		return levels.ID{}, err
	}
	if err := w.proveWinnable(ctx, level, d.Proof); err != nil {
		return levels.ID{}, err
	}
	if err := payer.Store(d.Size() + publicationBytes); err != nil {
		return levels.ID{}, err
	}
	level.Par = w.config.Pars.Prove(ctx, level)
	level.ParProved = level.Par > 0
	if err := w.config.Players.Keep(ctx, author.ID); err != nil {
		return levels.ID{}, err
	}

	w.writing.Lock()
	defer w.writing.Unlock()
	if err := w.admit(author.ID, level.Key); err != nil {
		return levels.ID{}, err
	}
	p := Publication{Info: level.Info, By: author.ID, Review: review}
	number, err := w.config.Store.Publish(ctx, p, level.Board)
	if _, duplicate := errors.AsType[DuplicateError](err); duplicate {
		return levels.ID{}, err
	} else if err != nil {
		return levels.ID{}, fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	p.ID = levels.ID{Pack: CommunityPack, Number: number}
	w.setPublished(append(w.without(w.rejectedTwin(author.ID, level.Key)), p))
	return p.ID, nil
}

func (w *Workshop) admit(author player.ID, key levels.Key) error {
	if level, isDaily := w.config.Daily.Find(key); isDaily {
		return DuplicateError{level.ID}
	}
	published := w.published.Get()
	if i := slices.IndexFunc(published, func(p Publication) bool { return p.Key == key }); i >= 0 {
		if w.rejectedTwin(author, key)(published[i]) {
			return nil // it takes that one's place
		}
		return DuplicateError{published[i].ID}
	}
	for _, pack := range w.config.Catalog.Packs() {
		if i := slices.IndexFunc(pack.Levels, func(l levels.Info) bool { return l.Key == key }); i >= 0 {
			return DuplicateError{pack.Levels[i].ID}
		}
	}
	switch {
	case len(w.PublishedBy(author)) >= MaxPublished:
		return fmt.Errorf("you have published %d levels, which is the limit; withdraw one first", MaxPublished)
	case len(published) >= maxCommunity:
		return fmt.Errorf("the community pack is full, at %d levels", maxCommunity)
	}
	return nil
}

func (w *Workshop) proveWinnable(ctx context.Context, level levels.Level, proof string) error {
	if check := level.Game.Editor.Check; check != nil {
		return check(level)
	}
	verdict, err := w.Winnable(ctx, level, proof)
	switch {
	case err != nil:
		return err
	case verdict == levels.Unwinnable:
		return errors.New("the level cannot be won")
	case verdict == levels.Unknown:
		return errors.New("the solver could not win the level in time; " +
			"win it yourself in a test run, or put your solution after the board in the file")
	}
	return nil
}

// Winnable returns what a route, or else the solver, shows of a level.
func (w *Workshop) Winnable(ctx context.Context, level levels.Level, proof string) (levels.Verdict, error) {
	switch {
	case Wins(level, proof):
		return levels.Winnable, nil
	case level.Game.NewSolver == nil:
		return levels.Unknown, nil
	}
	hint, err := w.config.Search.Adviser(level).Hint(ctx, level.Board.Start())
	return hint.Verdict, err
}

// Wins reports whether a route wins a level.
func Wins(level levels.Level, route string) bool {
	attempt, err := games.Follow(level.Board, route)
	return err == nil && attempt.State().Won()
}

// Withdraw takes one of a player's own levels out of the community pack. Its
// runs stay, and its number is never used again.
func (w *Workshop) Withdraw(ctx context.Context, author player.ID, number int) error {
	if !slices.ContainsFunc(w.PublishedBy(author), func(own Publication) bool { return own.ID.Number == number }) {
		info, err := w.Info(number)
		if err != nil {
			return err
		}
		return fmt.Errorf("%s was published by %s, and nobody else can withdraw it", info.ID, info.Publisher)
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
	w.setPublished(published)
	return nil
}

// Remove takes any level out of the community pack.
func (w *Workshop) Remove(ctx context.Context, number int) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	if err := w.config.Store.Withdraw(ctx, number); err != nil {
		return fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	w.setPublished(w.without(func(p Publication) bool { return p.ID.Number == number }))
	return nil
}
