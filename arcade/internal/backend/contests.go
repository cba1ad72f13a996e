package backend

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// resultsShown is how long the lobby leads to a contest that is over.
const resultsShown = 24 * time.Hour

// Contests returns the running ones, then the upcoming ones, soonest first, then the final ones, latest first.
func (c *Client) Contests() []contest.Contest {
	list := slices.Clone(c.s.Contests.All())
	order := []contest.State{contest.Running, contest.Upcoming, contest.Final}
	slices.SortStableFunc(list, func(a, b contest.Contest) int {
		if a.State == contest.Final && b.State == contest.Final {
			return b.Ends.Compare(a.Ends)
		}
		return slices.Index(order, a.State) - slices.Index(order, b.State)
	})
	return list
}

// NextContest returns the one for the lobby: the first of Contests, unless that ended more than a day ago.
func (c *Client) NextContest() (contest.Contest, bool) {
	list := c.Contests()
	if len(list) == 0 || list[0].State == contest.Final && c.Now().Sub(list[0].Ends) > resultsShown {
		return contest.Contest{}, false
	}
	return list[0], true
}

// Contest returns the contest with a name, in either letter case.
func (c *Client) Contest(name string) (contest.Contest, error) {
	if found, exists := c.s.Contests.Get(strings.ToLower(strings.TrimSpace(name))); exists {
		return found, nil
	}
	const suggested = 5
	list, advice := c.Contests(), "this arcade has none"
	if len(list) > 0 {
		var names []string
		for _, other := range list[:min(len(list), suggested)] {
			names = append(names, other.Name)
		}
		advice = "try " + strings.Join(names, ", ")
	}
	return contest.Contest{}, fmt.Errorf("there is no contest %q; %s", levelfile.CleanText(name), advice)
}

// ContestOf returns the contest that a level belongs to, if there is one.
func (c *Client) ContestOf(level levels.Info) (contest.Contest, bool) {
	found, _ := c.s.Contests.Get(level.ID.Pack)
	return found, slices.ContainsFunc(found.Levels, func(own levels.Info) bool { return own.Key == level.Key })
}

// InRunningContest reports whether a level belongs to a contest that is not yet final.
func (c *Client) InRunningContest(level levels.Info) bool {
	of, found := c.ContestOf(level)
	return found && of.State == contest.Running
}

// ContestsChanged returns a channel that is closed when a contest comes, goes, starts, ends or is
// extended. BoardsChanged, with leaderboard.AllLevels, does that for the standings.
func (c *Client) ContestsChanged() <-chan struct{} { return c.s.Contests.Changed() }

// LevelResult is what counts for a player on a level of a contest.
type LevelResult struct {
	Won    bool
	Points int
	Score  games.Score
}

// ContestResult returns what counts for a player on one of a contest's levels.
func (c *Client) ContestResult(of contest.Contest, id player.ID, level levels.Info) LevelResult {
	run, won := c.s.Boards.Counted(of.Standings(), id, level.Key)
	if !won {
		return LevelResult{}
	}
	return LevelResult{true, leaderboard.Points(level, run.Score), run.Score}
}

// ContestAttempts returns the levels of a running contest on which the player's one attempt is known to be gone.
func (c *Client) ContestAttempts(ctx context.Context, of contest.Contest) map[levels.Key]bool {
	used := map[levels.Key]bool{}
	for _, level := range of.Levels {
		if of.State == contest.Running && level.Game.OneAttempt && c.AttemptUsed(ctx, level.ID) {
			used[level.Key] = true
		}
	}
	return used
}

// NextInContest returns the first level, from an index on and going round, that the player has yet
// to win and still can. Closed are those to pass over.
func (c *Client) NextInContest(of contest.Contest, from int, closed map[levels.Key]bool) (levels.Info, bool) {
	for i := range of.Levels {
		level := of.Levels[(from+i)%len(of.Levels)]
		if !closed[level.Key] && !c.ContestResult(of, c.Me().ID, level).Won {
			return level, true
		}
	}
	return levels.Info{}, false
}
