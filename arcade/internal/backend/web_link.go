package backend

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// ErrNoRun is the answer to a RunLink that leads nowhere.
var ErrNoRun = errors.New("there is no such run on the boards")

// RunLink names a run in an address. It has the level's name, which a run does not know.
type RunLink struct {
	Level levels.ID
	Run   leaderboard.RunID
}

var runLinkPattern = regexp.MustCompile(`^(.+)-(\d+)-([0-9a-z]+)$`)

// String returns what ParseRunLink reads, such as classic-2-1y2p0ij32e8e7.
func (l RunLink) String() string {
	return fmt.Sprintf("%s-%d-%s", l.Level.Pack, l.Level.Number, strconv.FormatUint(uint64(l.Run), 36))
}

// ParseRunLink reads a link, or returns ErrNoRun.
func ParseRunLink(text string) (RunLink, error) {
	parts := runLinkPattern.FindStringSubmatch(text)
	if parts == nil {
		return RunLink{}, ErrNoRun
	}
	level, badLevel := levels.ParseID(parts[1] + "/" + parts[2])
	run, badRun := strconv.ParseUint(parts[3], 36, 64)
	if badLevel != nil || badRun != nil {
		return RunLink{}, ErrNoRun
	}
	return RunLink{level, leaderboard.RunID(run)}, nil
}
