// Package export writes all that the arcade keeps of a player, as JSON.
package export

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/season"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// Run is a stored run, with its level's text and its moves.
type Run struct {
	Level            levels.Key
	Board            string
	Score            games.Score
	Assisted, Voided bool
	At               time.Time    // in UTC
	Moves            games.Packed // empty if they were not kept
}

// ErrNoBoard is the store's answer for a level that nobody has won.
var ErrNoBoard = errors.New("it is not stored")

// PageBytes is how much of a player's runs is read at once, unless one run is larger.
const PageBytes = 96 << 10

// Store reads what a player has.
type Store interface {
	// EachStoredRun holds nothing of the store while it calls visit, which may wait for a slow client.
	EachStoredRun(ctx context.Context, id player.ID, visit func(Run) error) error
	PositionsOf(ctx context.Context, id player.ID) ([]levels.Key, error)
	Position(ctx context.Context, slot play.Slot) (games.Saved, error)
	MarksOf(ctx context.Context, id player.ID) ([]fairplay.Mark, error)
	AttemptsOf(ctx context.Context, id player.ID) ([]levels.Key, error)
	RaceWins(ctx context.Context, id player.ID) (int, error)
	LadderRecord(ctx context.Context, id player.ID) (ladder.Record, error)
	RatedRacesOf(ctx context.Context, id player.ID, limit int) ([]season.RatedRace, error)
}

// Source is where the data comes from.
type Source struct {
	Store    Store
	Workshop *workshop.Workshop
	// Levels are those that the arcade has today.
	Levels map[levels.Key]levels.ID
	// Sealed reports whether a level would give a sealed one away, so that no board or route of it is written.
	Sealed func(levels.Key) (bool, error)
	// Memory covers Levels, and Write adds what it holds.
	Memory *quota.Hold
}

// LevelBytes is the memory that an entry of Source.Levels takes.
const LevelBytes = 100

type levelJSON struct {
	Level string     `json:"level"`
	Key   levels.Key `json:"key"`
}

type positionJSON struct {
	levelJSON
	Route string `json:"route"`
}

type bookmarkJSON struct {
	positionJSON
	Number int `json:"number"`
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
	Author  string `json:"author,omitempty"`
	Board   string `json:"board"`
	LimitMS int64  `json:"limit_ms,omitempty"`
	// State is set for a level that waits for approval or has been rejected.
	State  workshop.Review `json:"state,omitempty"`
	Reason string          `json:"reason,omitempty"`
}

type settingsJSON struct {
	player.Prefs
	Mouse bool `json:"mouse,omitempty"`
}

func settingsOf(prefs player.Prefs) settingsJSON { return settingsJSON{prefs, !prefs.NoMouse} }

type accountJSON struct {
	Name          string               `json:"name"`
	Keys          []player.Fingerprint `json:"keys"`
	HasReturnCode bool                 `json:"has_return_code"`
	Settings      settingsJSON         `json:"settings"`
	RaceWins      int                  `json:"race_wins"`
	Hidden        bool                 `json:"hidden,omitempty"`
	NameLocked    bool                 `json:"name_locked,omitempty"`
	Invitation    string               `json:"invitation,omitempty"`
}

// Write writes one object. Its lists are read as they are written, since they may be of any length.
func (s Source) Write(ctx context.Context, to io.Writer, who player.Record) error {
	wins, err := s.Store.RaceWins(ctx, who.ID)
	if err != nil {
		return err
	}
	head, err := json.Marshal(accountJSON{
		who.Name, append([]player.Fingerprint{}, who.Fingerprints...), who.HasReturnCode, settingsOf(who.Prefs), wins,
		who.Hidden, who.NameLocked, who.Invitation,
	})
	if err != nil {
		return err
	}
	ladders, err := s.ladderLists(ctx, who.ID)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(to) // it keeps the first error, for Encode and Flush to return
	_, _ = out.Write(head[:len(head)-1])
	for _, list := range append(ladders, []list{
		{"positions", s.saved(s.standing)}, {"bookmarks", s.saved(s.bookmarks)},
		{"assisted", s.marked(fairplay.Mark.Help)}, {"attempted", s.keys(s.Store.AttemptsOf)},
		{"unranked", s.marked(fairplay.Mark.Finish)}, {"levels", s.work}, {"runs", s.runs},
	}...) {
		_, _ = out.WriteString(`,"` + list.name + `":[` + "\n")
		separator, encoder := "", json.NewEncoder(out)
		err := list.items(ctx, who.ID, func(item any) error {
			_, _ = out.WriteString(separator)
			separator = ","
			return encoder.Encode(item)
		})
		if err != nil {
			return err
		}
		_, _ = out.WriteString("]")
	}
	_, _ = out.WriteString("}\n")
	return out.Flush()
}
