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

// hold covers what is in memory while the client is waited for: an item is there as read, as text and as JSON.
func (s Source) hold(slots, itemBytes int) error {
	return s.Memory.Set((len(s.Levels)+slots)*LevelBytes + 3*itemBytes)
}

func (s Source) level(key levels.Key) levelJSON {
	if level, known := s.Levels[key]; known {
		return levelJSON{level.ID.String(), key}
	}
	return levelJSON{Key: key}
}

func (s Source) position(key levels.Key, moves games.Packed) (positionJSON, error) {
	if s.Levels[key].Sealed {
		moves = nil
	}
	route, err := moves.Route()
	return positionJSON{s.level(key), route}, err
}

func (s Source) positions(ctx context.Context, id player.ID, emit func(any) error) error {
	slots, err := s.Store.PositionsOf(ctx, id)
	if err != nil {
		return err
	}
	for _, slot := range slots {
		saved, err := s.Store.Position(ctx, slot)
		if err != nil {
			return err
		}
		if saved.Done == 0 { // restarted, or won
			continue
		}
		standing, _ := saved.Moves.Cut(saved.Done)
		item, err := s.position(slot.Level, standing)
		if err := cmp.Or(err, s.hold(len(slots), saved.Size())); err != nil {
			return err
		}
		if err := emit(item); err != nil {
			return err
		}
	}
	return nil
}

func (s Source) slots(read func(context.Context, player.ID) ([]play.Slot, error)) lister {
	return func(ctx context.Context, id player.ID, emit func(any) error) error {
		slots, err := read(ctx, id)
		err = cmp.Or(err, s.hold(len(slots), 0))
		for i := 0; err == nil && i < len(slots); i++ {
			err = emit(s.level(slots[i].Level))
		}
		return err
	}
}

// marked leaves out the marks on a content, each of which comes with one on its level.
func (s Source) marked(ctx context.Context, id player.ID) (slots []play.Slot, err error) {
	marks, err := s.Store.MarksOf(ctx, id)
	for _, mark := range marks {
		if _, isFinish := mark.Finish(); !isFinish && !fairplay.IsContent(mark.Level) {
			slots = append(slots, play.Slot(mark))
		}
	}
	return slots, err
}

// unranked returns the dailies that count for a streak without a ranked run.
func (s Source) unranked(ctx context.Context, id player.ID) (slots []play.Slot, err error) {
	marks, err := s.Store.MarksOf(ctx, id)
	for _, mark := range marks {
		if level, isFinish := mark.Finish(); isFinish {
			slots = append(slots, play.Slot{Player: mark.Player, Level: level})
		}
	}
	return slots, err
}

func (s Source) runs(ctx context.Context, id player.ID, emit func(any) error) error {
	return s.Store.EachStoredRun(ctx, id, func(run Run) error {
		position, err := s.position(run.Level, run.Moves)
		if err := cmp.Or(err, s.hold(0, PageBytes/3+len(run.Moves)+len(run.Board))); err != nil {
			return err
		}
		if s.Levels[run.Level].Sealed {
			run.Board = ""
		}
		return emit(runJSON{
			position, run.Board, run.Score.Moves, run.Score.Pushes, run.Score.Time.Milliseconds(),
			run.Assisted, run.Voided, run.At.UTC(),
		})
	})
}

func (s Source) work(ctx context.Context, id player.ID, emit func(any) error) error {
	drafts, err := s.Workshop.Drafts(ctx, id)
	err = cmp.Or(err, s.hold(0, workshop.SizeOf(drafts)))
	for i := 0; err == nil && i < len(drafts); i++ {
		d := drafts[i]
		err = emit(workJSON{d.Info().ID.String(), d.Title, d.Author, d.Text(), d.Limit.Milliseconds()})
	}
	if err != nil {
		return err
	}
	for _, info := range s.Workshop.PublishedBy(id) {
		level, err := s.Workshop.Load(ctx, info.ID.Number)
		if err := cmp.Or(err, s.hold(0, info.Width*info.Height)); err != nil {
			return err
		}
		if err := emit(workJSON{info.ID.String(), info.Title, info.Author, level.Board.Text(), info.Limit.Milliseconds()}); err != nil {
			return err
		}
	}
	return nil
}
