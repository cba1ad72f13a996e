// Package takeout writes all that the arcade keeps of a player, as JSON.
package takeout

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Run is a stored run, with its level's text and its moves.
type Run struct {
	Level            levels.Key
	Board            string
	Score            games.Score
	Assisted, Voided bool
	At               time.Time
	Log              games.Log
}

// Store reads what a player has.
type Store interface {
	// EachStoredRun holds nothing of the store while it calls visit, which may wait for a slow client.
	EachStoredRun(ctx context.Context, id player.ID, visit func(Run) error) error
	PositionsOf(ctx context.Context, id player.ID) ([]play.Position, error)
	AssistsOf(ctx context.Context, id player.ID) ([]play.Slot, error)
	AttemptsOf(ctx context.Context, id player.ID) ([]play.Slot, error)
	RaceWins(ctx context.Context, id player.ID) (int, error)
}

// Source is where the data comes from.
type Source struct {
	Store    Store
	Workshop *workshop.Workshop
	// Levels are those that the arcade has today.
	Levels map[levels.Key]Level
}

// Level names a level. Of a Sealed one, today's daily, no board or route is written.
type Level struct {
	ID     levels.ID
	Sealed bool
}

type levelJSON struct {
	Level string     `json:"level"`
	Key   levels.Key `json:"key"`
}

type positionJSON struct {
	levelJSON
	Route string `json:"route"`
}

type runJSON struct {
	positionJSON
	Board    string    `json:"board"`
	Moves    int       `json:"moves"`
	Pushes   int       `json:"pushes"`
	MS       int64     `json:"ms"`
	Assisted bool      `json:"assisted"`
	Voided   bool      `json:"voided"`
	At       time.Time `json:"at"`
}

type workJSON struct {
	Level   string `json:"level"`
	Title   string `json:"title"`
	Board   string `json:"board"`
	LimitMS int64  `json:"limit_ms,omitempty"`
}

type accountJSON struct {
	Name          string               `json:"name"`
	Keys          []player.Fingerprint `json:"keys"`
	HasReturnCode bool                 `json:"has_return_code"`
	Settings      player.Prefs         `json:"settings"`
	RaceWins      int                  `json:"race_wins"`
	Positions     []positionJSON       `json:"positions"`
	Assisted      []levelJSON          `json:"assisted"`
	Attempted     []levelJSON          `json:"attempted"`
	Levels        []workJSON           `json:"levels"`
}

// Write writes one object. Runs are read as they are written, since there may be any number.
func (s Source) Write(ctx context.Context, to io.Writer, who player.Record) error {
	account, err := s.account(ctx, who)
	if err != nil {
		return err
	}
	head, err := json.Marshal(account)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(to) // it keeps the first error, for Encode and Flush to return
	_, _ = out.Write(append(head[:len(head)-1], ",\"runs\":[\n"...))
	separator, encoder := "", json.NewEncoder(out)
	err = s.Store.EachStoredRun(ctx, who.ID, func(run Run) error {
		_, _ = out.WriteString(separator)
		separator = ","
		return encoder.Encode(runJSON{
			positionJSON{s.level(run.Level), s.unlessSealed(run.Level, run.Log.Route())}, s.unlessSealed(run.Level, run.Board),
			run.Score.Moves, run.Score.Pushes, run.Score.Time.Milliseconds(), run.Assisted, run.Voided, run.At.UTC(),
		})
	})
	if err != nil {
		return err
	}
	_, _ = out.WriteString("]}\n")
	return out.Flush()
}

func (s Source) level(key levels.Key) levelJSON {
	if level, known := s.Levels[key]; known {
		return levelJSON{level.ID.String(), key}
	}
	return levelJSON{Key: key}
}

func (s Source) unlessSealed(key levels.Key, text string) string {
	if s.Levels[key].Sealed {
		return ""
	}
	return text
}

func (s Source) account(ctx context.Context, who player.Record) (accountJSON, error) {
	a := accountJSON{Name: who.Name, Settings: who.Prefs, Positions: []positionJSON{}}
	a.Keys, a.HasReturnCode = append([]player.Fingerprint{}, who.Fingerprints...), who.HasReturnCode
	positions, err := s.Store.PositionsOf(ctx, who.ID)
	if err != nil {
		return a, err
	}
	for _, p := range positions {
		a.Positions = append(a.Positions, positionJSON{s.level(p.Level), s.unlessSealed(p.Level, p.History[:min(p.Done, len(p.History))].Route())})
	}
	if a.Assisted, err = s.levels(s.Store.AssistsOf(ctx, who.ID)); err != nil {
		return a, err
	}
	if a.Attempted, err = s.levels(s.Store.AttemptsOf(ctx, who.ID)); err != nil {
		return a, err
	}
	if a.RaceWins, err = s.Store.RaceWins(ctx, who.ID); err != nil {
		return a, err
	}
	a.Levels, err = s.work(ctx, who.ID)
	return a, err
}

func (s Source) levels(slots []play.Slot, err error) ([]levelJSON, error) {
	list := []levelJSON{}
	for _, slot := range slots {
		list = append(list, s.level(slot.Level))
	}
	return list, err
}

func (s Source) work(ctx context.Context, id player.ID) ([]workJSON, error) {
	drafts, err := s.Workshop.Drafts(ctx, id)
	if err != nil {
		return nil, err
	}
	work := []workJSON{}
	for _, d := range drafts {
		work = append(work, workJSON{d.Info().ID.String(), d.Title, workshop.DraftAlphabet.Format(d.Tiles), d.Limit.Milliseconds()})
	}
	for _, info := range s.Workshop.PublishedBy(id) {
		level, err := s.Workshop.Load(ctx, info.ID.Number)
		if err != nil {
			return nil, err
		}
		work = append(work, workJSON{info.ID.String(), info.Title, level.Board.Text(), info.Limit.Milliseconds()})
	}
	return work, nil
}
