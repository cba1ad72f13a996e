package backend

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// Drafts returns the player's drafts, by number.
func (c *Client) Drafts(ctx context.Context) ([]workshop.Draft, error) {
	return c.s.Workshop.Drafts(ctx, c.Me().ID)
}

// Draft returns the player's draft/N.
func (c *Client) Draft(ctx context.Context, number int) (workshop.Draft, error) {
	return c.s.Workshop.Draft(ctx, c.Me().ID, number)
}

// Published returns the levels that the player has published, listed or not, oldest first.
func (c *Client) Published() []workshop.Publication { return c.s.Workshop.PublishedBy(c.Me().ID) }

// NewDraft takes hold of a new draft, if the player has room for one.
func (c *Client) NewDraft(ctx context.Context, d workshop.Draft) (*workshop.Lease, error) {
	return c.s.Workshop.Begin(ctx, c.allowance, d)
}

// OpenDraft takes hold of one of Drafts, as it stands now.
func (c *Client) OpenDraft(ctx context.Context, d workshop.Draft) (*workshop.Lease, error) {
	return c.s.Workshop.Reopen(ctx, c.allowance, d)
}

// DeleteDraft removes one of Drafts.
func (c *Client) DeleteDraft(ctx context.Context, d workshop.Draft) error {
	return c.s.Workshop.Delete(ctx, d)
}

// Winnable returns what a route, or else the solver, shows of a draft's level.
func (c *Client) Winnable(ctx context.Context, level levels.Level, proof string) (levels.Verdict, error) {
	return c.s.Workshop.Winnable(ctx, level, proof)
}

// Publish makes a community level of one of the player's drafts. While it waits for approval, the draft stays.
func (c *Client) Publish(ctx context.Context, d workshop.Draft) (levels.ID, error) {
	if err := c.allowance.Spend(quota.Upload); err != nil {
		return levels.ID{}, err
	}
	id, err := c.publish(ctx, d)
	if p, published := c.Publication(id); published && p.Review == workshop.Accepted {
		_ = c.DeleteDraft(ctx, d) // at worst the draft stays, and can be deleted later
	}
	return id, err
}

// Withdraw removes a community level or a draft of the player's own.
func (c *Client) Withdraw(ctx context.Context, id levels.ID) error {
	switch id.Pack {
	case workshop.CommunityPack:
		return c.s.Workshop.Withdraw(ctx, c.Me().ID, id.Number)
	case workshop.DraftPack:
		d, err := c.Draft(ctx, id.Number)
		if err != nil {
			return err
		}
		return c.DeleteDraft(ctx, d)
	default:
		return fmt.Errorf("%s is not in community or draft", id)
	}
}

// Upload is a level file on its way into the arcade.
type Upload struct {
	Title string
	Read  func() ([]byte, error)
	// Options.Only chooses among several levels.
	Options levelfile.Options
	// AsDraft keeps the level from being published.
	AsDraft bool
	// Warn is told what had to be assumed or left out.
	Warn func([]levelfile.Problem)
}

// Upload publishes a level from a file. One that is refused is kept as a draft, which the error then names.
func (c *Client) Upload(ctx context.Context, upload Upload) (levels.ID, error) {
	if c.Me().Guest {
		return levels.ID{}, workshop.ErrGuest
	}
	if err := c.allowance.Spend(quota.Upload); err != nil {
		return levels.ID{}, err
	}
	draft, err := c.readUpload(ctx, upload)
	if err != nil {
		return levels.ID{}, err
	}
	var refusal error
	if !upload.AsDraft {
		var id levels.ID
		id, refusal = c.publish(ctx, draft)
		if _, duplicate := errors.AsType[workshop.DuplicateError](refusal); refusal == nil || duplicate {
			return id, refusal
		}
	}
	kept, err := c.s.Workshop.Keep(ctx, c.allowance, draft)
	id := levels.ID{Pack: workshop.DraftPack, Number: kept.Number}
	switch {
	case refusal != nil && err != nil:
		return id, fmt.Errorf("%w; nor is it kept as a draft: %w", refusal, err)
	case refusal != nil:
		return id, fmt.Errorf("%w; it is kept as %s", refusal, id)
	}
	return id, err
}

func (c *Client) readUpload(ctx context.Context, upload Upload) (workshop.Draft, error) {
	data, err := upload.Read()
	if err != nil {
		return workshop.Draft{}, err
	}
	title := levelfile.CleanText(upload.Title)
	entry, err := c.readEntry(ctx, upload, data)
	if err == nil {
		draft := workshop.CopyOf(title, entry.Level)
		draft.Author, draft.Proof = entry.Author, entry.Route
		return draft, nil
	}
	if upload.AsDraft {
		if unfinished, ok := workshop.ParseUnfinished(title, string(data), c.s.Games); ok {
			return unfinished, nil
		}
	}
	return workshop.Draft{}, err
}

// readEntry builds only the level that is wanted, so that a small file cannot unpack to a large one.
func (c *Client) readEntry(ctx context.Context, upload Upload, data []byte) (_ levelfile.Entry, err error) {
	options := upload.Options
	options.MaxMoves, options.Only = play.MaxMoves, cmp.Or(options.Only, 1)
	var file *levelfile.File
	busy := c.s.Search.Slowly(ctx, func() { file, err = options.Read(data) })
	switch {
	case busy != nil || err != nil:
		return levelfile.Entry{}, errors.Join(busy, err)
	case upload.Options.Only == 0 && file.Count > 1:
		return levelfile.Entry{}, errors.New("the file has several levels; choose one with --level N")
	case len(file.Levels) > 0:
		upload.Warn(slices.Concat(file.WarningsFor(file.Levels...), file.Problems)) // the problem is with its saved route
		return file.Levels[0], nil
	case len(file.Problems) > 0:
		upload.Warn(file.Warnings)
		return levelfile.Entry{}, fmt.Errorf("line %d: %s", file.Problems[0].Line, file.Problems[0].Message)
	default:
		return levelfile.Entry{}, fmt.Errorf("the file has no level %d", options.Only)
	}
}
