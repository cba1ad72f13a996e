package export

import (
	"cmp"
	"context"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// lister calls emit for each item of one of a player's lists.
type lister func(ctx context.Context, id player.ID, emit func(any) error) error

type list struct {
	name  string
	items lister
}

// hold covers what is in memory while the client is waited for: an item is there as read, as text and as JSON.
func (s Source) hold(keys, itemBytes int) error {
	return s.Memory.Set((len(s.Levels)+keys)*LevelBytes + 3*itemBytes)
}

func (s Source) level(key levels.Key) levelJSON {
	if id, known := s.Levels[key]; known {
		return levelJSON{id.String(), key}
	}
	return levelJSON{Key: key}
}

func (s Source) position(key levels.Key, moves games.Packed) (positionJSON, error) {
	if sealed, err := s.Sealed(key); sealed || err != nil {
		return positionJSON{levelJSON: s.level(key)}, err
	}
	route, err := moves.Route()
	return positionJSON{s.level(key), route}, err
}

// saved lists the items of each saved position. Keys is how many of those there are.
func (s Source) saved(list func(key levels.Key, saved games.Saved, keys int, emit func(any) error) error) lister {
	return func(ctx context.Context, id player.ID, emit func(any) error) error {
		keys, err := s.Store.PositionsOf(ctx, id)
		for i := 0; err == nil && i < len(keys); i++ {
			var saved games.Saved
			saved, err = s.Store.Position(ctx, play.Slot{Player: id, Level: keys[i]})
			if err == nil {
				err = list(keys[i], saved, len(keys), emit)
			}
		}
		return err
	}
}

func (s Source) standing(key levels.Key, saved games.Saved, keys int, emit func(any) error) error {
	if saved.Done == 0 { // restarted, or won
		return nil
	}
	standing, _ := saved.Moves.Cut(saved.Done)
	item, err := s.position(key, standing)
	if err := cmp.Or(err, s.hold(keys, saved.Size())); err != nil {
		return err
	}
	return emit(item)
}

func (s Source) bookmarks(key levels.Key, saved games.Saved, keys int, emit func(any) error) error {
	if err := s.hold(keys, saved.Checkpoints.Len()*games.MoveBytes/3+saved.Size()); err != nil {
		return err
	}
	bookmarks, err := saved.Bookmarks()
	for i := 0; err == nil && i < len(bookmarks); i++ {
		item := bookmarkJSON{Number: bookmarks[i].Number}
		item.positionJSON, err = s.position(key, bookmarks[i].Moves.Pack())
		if err == nil {
			err = emit(item)
		}
	}
	return err
}

func (s Source) keys(read func(context.Context, player.ID) ([]levels.Key, error)) lister {
	return func(ctx context.Context, id player.ID, emit func(any) error) error {
		keys, err := read(ctx, id)
		err = cmp.Or(err, s.hold(len(keys), 0))
		for i := 0; err == nil && i < len(keys); i++ {
			err = emit(s.level(keys[i]))
		}
		return err
	}
}

// marked lists the levels that have one kind of mark.
func (s Source) marked(kind func(fairplay.Mark) (levels.Key, bool)) lister {
	return s.keys(func(ctx context.Context, id player.ID) (keys []levels.Key, err error) {
		marks, err := s.Store.MarksOf(ctx, id)
		for _, mark := range marks {
			if key, is := kind(mark); is {
				keys = append(keys, key)
			}
		}
		return keys, err
	})
}

func (s Source) runs(ctx context.Context, id player.ID, emit func(any) error) error {
	return s.Store.EachStoredRun(ctx, id, func(run Run) error {
		position, err := s.position(run.Level, run.Moves)
		if err := cmp.Or(err, s.hold(0, PageBytes/3+len(run.Moves)+len(run.Board))); err != nil {
			return err
		}
		if sealed, err := s.Sealed(run.Level); sealed || err != nil {
			run.Board = ""
		}
		return emit(runJSON{
			position, run.Board, run.Score.Moves, run.Score.Pushes, run.Score.Time.Milliseconds(),
			run.Assisted, run.Voided, run.At,
		})
	})
}

func (s Source) work(ctx context.Context, id player.ID, emit func(any) error) error {
	drafts, err := s.Workshop.Drafts(ctx, id)
	err = cmp.Or(err, s.hold(0, workshop.SizeOf(drafts)))
	for i := 0; err == nil && i < len(drafts); i++ {
		d := drafts[i]
		err = emit(workJSON{d.Info().ID.String(), d.Title, d.Author, d.Text(), d.Limit.Milliseconds(), "", ""})
	}
	if err != nil {
		return err
	}
	for _, p := range s.Workshop.PublishedBy(id) {
		level, err := s.Workshop.WithBoard(ctx, p.Info)
		if err := cmp.Or(err, s.hold(0, p.Width*p.Height)); err != nil {
			return err
		}
		err = emit(workJSON{
			p.ID.String(), p.Title, p.Author, level.Board.Text(), p.Limit.Milliseconds(), p.Review, p.Reason,
		})
		if err != nil {
			return err
		}
	}
	return nil
}
