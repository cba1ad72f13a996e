package backend

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// Download is a pack on its way out of the arcade. It is written a level at a time, so its size takes no memory.
type Download struct {
	Pack string
	To   io.Writer
	// LeftOut is told why a level is not in the file.
	LeftOut func(error)
}

// ShowPack writes the levels of a pack that a format holds. No format means SOK, or text if that would be empty.
func (c *Client) ShowPack(ctx context.Context, d Download, format levelfile.Format) error {
	pack, err := c.collection(ctx, d.Pack)
	if err != nil {
		return err
	}
	if format == "" && len(heldBy(levelfile.SOK, pack.Levels)) == 0 {
		format = levelfile.Text
	}
	format = cmp.Or(format, levelfile.SOK)
	held := heldBy(format, pack.Levels)
	switch others := len(pack.Levels) - len(held); {
	case format == levelfile.Maze:
		return fmt.Errorf("a .maze file holds one maze: name one, such as %s, or use --to text", pack.Levels[0].ID)
	case len(held) == 0:
		return fmt.Errorf("%s has no level that can be written as %s; leave out --to", pack.Name, format)
	case others > 0:
		d.LeftOut(fmt.Errorf("%d of another game, which %s cannot hold; --to chooses the format", others, format))
	}
	return c.download(ctx, d, pack, format, held, nil)
}

// PackSolutions writes as SOK the levels of a pack that the player has won, each with its Solution.
func (c *Client) PackSolutions(ctx context.Context, d Download, by games.Metric) error {
	pack, err := c.collection(ctx, d.Pack)
	if err != nil {
		return err
	}
	held := heldBy(levelfile.SOK, pack.Levels)
	if len(held) == 0 {
		return fmt.Errorf("SOK holds no level of %s; ask for one route, such as: solution %s",
			pack.Name, pack.Levels[0].ID)
	}
	if _, err := BoardOf(pack.Levels[held[0]], by, false); err != nil {
		return err
	}
	err = c.share.Work(ctx, func() {
		held = slices.DeleteFunc(held, func(i int) bool {
			_, won := c.Best(pack.Levels[i])
			return !won
		})
	})
	if err != nil || len(held) == 0 {
		return cmp.Or(err, fmt.Errorf("you have no ranked run in %s yet", pack.Name))
	}
	return c.download(ctx, d, pack, levelfile.SOK, held, &by)
}

// collection returns a pack that has levels, all of which can be loaded by name.
func (c *Client) collection(ctx context.Context, name string) (levels.Pack, error) {
	if name == workshop.DraftPack {
		return levels.Pack{}, errors.New("drafts are not a collection; show draft/N prints one")
	}
	pack, err := c.Pack(ctx, name)
	if err == nil && len(pack.Levels) == 0 {
		err = fmt.Errorf("%s has no levels yet", name)
	}
	return pack, err
}

// heldBy returns the indexes of the levels that a format can hold.
func heldBy(format levelfile.Format, list []levels.Info) (held []int) {
	for i, level := range list {
		if format.Holds(level.Game.Rules) {
			held = append(held, i)
		}
	}
	return held
}

// download writes some levels of a pack and, given a metric, the player's best routes by it.
func (c *Client) download(
	ctx context.Context, d Download, pack levels.Pack, format levelfile.Format, chosen []int, by *games.Metric,
) error {
	memory := c.share.Hold()
	defer memory.Release()
	const indexBytes = 16
	writer := levelfile.NewWriter(c.share.Paced(ctx, d.To), format, cmp.Or(pack.Title, pack.Name), pack.Author)
	written := 0
	for _, i := range chosen {
		entry, err := c.entryOf(ctx, pack.Levels[i].ID, by)
		if _, leftOut := errors.AsType[unavailableError](err); leftOut && ctx.Err() == nil {
			d.LeftOut(fmt.Errorf("%s: %w", pack.Levels[i].ID, err))
			continue
		}
		if err == nil {
			err = memory.Set(indexBytes*len(chosen) + 2*pack.Levels[i].Bytes() + 4*len(entry.Route))
		}
		if err == nil {
			err = writer.Write(entry)
		}
		if err != nil {
			return err
		}
		written++
	}
	if written == 0 {
		return fmt.Errorf("that leaves nothing of %s to write", pack.Name)
	}
	return nil
}

// unavailableError keeps one level out of a download. Any other error ends it, so that no file is short by mishap.
type unavailableError struct{ error }

func (c *Client) entryOf(ctx context.Context, id levels.ID, by *games.Metric) (levelfile.Entry, error) {
	load, thing := c.load, fairplay.Board
	if by != nil {
		load, thing = c.loadWon, fairplay.OwnMoves
	}
	level, err := load(ctx, id)
	if errors.Is(err, levels.ErrChanged) || errors.Is(err, levels.ErrNotFound) {
		err = unavailableError{err}
	}
	if err != nil {
		return levelfile.Entry{}, err
	}
	entry := levelfile.Entry{
		ID: id.String(), Title: cmp.Or(level.Title, id.String()), Author: cmp.Or(level.Author, level.Publisher),
		Level: level.Board,
	}
	var refusal error
	ended := c.share.Work(ctx, func() { refusal = c.terms(level).Use(thing) })
	switch {
	case ended != nil:
		return entry, ended
	case refusal != nil:
		return levelfile.Entry{}, unavailableError{refusal}
	case by != nil:
		entry.Route, err = c.bestRoute(ctx, level.Info, *by)
	}
	return entry, err
}
