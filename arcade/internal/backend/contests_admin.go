package backend

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// NewContest is an admin's wish for a contest on the levels in a file.
type NewContest struct {
	Name string
	contest.Schedule
	Read    func() ([]byte, error)
	Options levelfile.Options
	Warn    func([]levelfile.Problem)
}

// CreateContest makes a contest of all the levels in a file, or none, and returns it with those levels.
func (a *Admin) CreateContest(ctx context.Context, wish NewContest) (contest.Contest, []levels.Level, error) {
	plan, err := a.planContest(search.Unpaid(ctx), wish)
	_, dismissed := a.client.Admin() // a pipe can stay open for longer than a key is an admin's
	if err := cmp.Or(err, dismissed); err != nil {
		return contest.Contest{}, nil, err
	}
	made, err := a.s.Contests.Create(ctx, plan)
	if err == nil && a.s.Host.IsHidden(plan.Name) { // as an earlier pack of that name was
		err = a.s.Host.SetPackHidden(ctx, plan.Name, false)
	}
	return made, plan.Levels, err
}

func (a *Admin) planContest(ctx context.Context, wish NewContest) (contest.Plan, error) {
	plan := contest.Plan{Name: strings.ToLower(wish.Name), Schedule: wish.Schedule}
	if _, taken := a.s.Contests.Get(plan.Name); taken {
		return plan, contest.ErrTaken
	}
	if err := a.s.Host.CheckName(plan.Name); err != nil {
		return plan, fmt.Errorf("a contest's levels become a pack of its name, and %w", err)
	}
	if err := plan.Check(a.s.Now()); err != nil {
		return plan, err
	}
	file, err := a.readContest(ctx, wish)
	if err != nil {
		return plan, err
	}
	plan.Title, plan.Author = file.Title, file.Author
	warnings := slices.Concat(file.WarningsFor(file.Levels...), file.Problems) // the problems are with saved routes
	for _, entry := range file.Levels {
		level, remarks, err := a.contestLevel(ctx, plan, entry)
		if err != nil {
			return plan, fmt.Errorf("level %d, line %d: %w", entry.Number, entry.Line, err)
		}
		plan.Levels = append(plan.Levels, level)
		for _, remark := range remarks {
			warnings = append(warnings, levelfile.Problem{Number: entry.Number, Line: entry.Line, Message: remark})
		}
	}
	wish.Warn(warnings)
	return plan, nil
}

// readContest refuses a file with any bad level, since a contest cannot be mended once it has begun.
func (a *Admin) readContest(ctx context.Context, wish NewContest) (file *levelfile.File, err error) {
	data, err := wish.Read()
	if err != nil {
		return nil, err
	}
	wish.Options.MaxMoves = play.MaxMoves
	busy := a.s.Search.Slowly(ctx, func() { file, err = wish.Options.Read(data) })
	switch {
	case busy != nil || err != nil:
		return nil, errors.Join(busy, err)
	case file.Count > contest.MaxLevels:
		return nil, fmt.Errorf("the file has %d levels, and a contest at most %d", file.Count, contest.MaxLevels)
	case len(file.Levels) == file.Count:
		return file, nil
	}
	var faults []string
	for _, p := range file.Problems {
		if !slices.ContainsFunc(file.Levels, func(e levelfile.Entry) bool { return e.Number == p.Number }) {
			faults = append(faults, fmt.Sprintf("level %d, line %d: %s", p.Number, p.Line, p.Message))
		}
	}
	return nil, errors.New(strings.Join(faults, "; "))
}

// contestLevel checks the next level of a plan and settles its par. The remarks are for the admin.
func (a *Admin) contestLevel(
	ctx context.Context, plan contest.Plan, entry levelfile.Entry,
) (level levels.Level, remarks []string, err error) {
	level = levels.Describe(levels.ID{Pack: plan.Name, Number: entry.Number}, entry.Title, entry.Author, entry.Level)
	for _, earlier := range plan.Levels {
		if a.s.Referee.Alike(level, earlier) {
			return level, nil, fmt.Errorf("it is level %d again", earlier.ID.Number)
		}
	}
	if level.Game.Shortest != nil && level.Par == 0 {
		return level, nil, errors.New(entry.NoRoute())
	}
	if twin, known := a.twinOf(ctx, level); known {
		remarks = append(remarks, fmt.Sprintf("level %d is also %s, where players may have seen it or can practise; "+
			"that is sealed along with it, and only runs made in the contest count", entry.Number, twin.ID))
		if twin.ParProved && level.Par == 0 {
			level.Par, level.ParProved = twin.Par, true
		}
	}
	if level.Par == 0 && level.Game.NewSolver != nil {
		level.Par, level.ParProved, err = a.findPar(ctx, level, entry.Route)
	}
	if level.Par == 0 {
		remarks = append(remarks, fmt.Sprintf("the solver could not win level %d, so the contest goes by levels won, "+
			"not by points; a solution after its board would give it a par", entry.Number))
	}
	return level, remarks, err
}

func (a *Admin) findPar(ctx context.Context, level levels.Level, route string) (moves int, proved bool, err error) {
	if !workshop.Wins(level, route) {
		route = ""
	}
	par, verdict, err := a.s.Search.Grade(ctx, level, route)
	if verdict == levels.Unwinnable {
		err = errors.New("it cannot be won")
	}
	return par.Moves, par.Moves > 0 && !par.Unproved, err
}

// twinOf returns a level that the arcade has, hidden or not, with the same board or that board turned or mirrored.
func (a *Admin) twinOf(ctx context.Context, level levels.Level) (levels.Info, bool) {
	alike := func(info levels.Info, load func() (levels.Level, error)) bool {
		if info.Game != level.Game || info.Width*info.Height != level.Width*level.Height {
			return false
		}
		other, err := load()
		return err == nil && a.s.Referee.Alike(level, other)
	}
	for _, shelf := range a.s.Host.Listings() {
		for i, info := range shelf.Levels {
			if alike(info, func() (levels.Level, error) { return shelf.Level(i) }) {
				return info, true
			}
		}
	}
	for _, info := range slices.Concat(a.client.Community().Levels, a.s.Daily.Pack(level.Game).Levels) {
		if alike(info, func() (levels.Level, error) { return a.client.load(ctx, info.ID) }) {
			return info, true
		}
	}
	for _, other := range a.s.Contests.Boards() {
		if a.s.Referee.Alike(level, other) {
			return other.Info, true
		}
	}
	return levels.Info{}, false
}

// ExtendContest puts off the end of a contest that is not final.
func (a *Admin) ExtendContest(ctx context.Context, name string, by time.Duration) (contest.Contest, error) {
	found, err := a.client.Contest(name)
	if err != nil {
		return found, err
	}
	return a.s.Contests.Extend(ctx, found, by)
}

// CancelContest removes a contest with its levels and standings. It refuses a final one, unless told not to.
func (a *Admin) CancelContest(ctx context.Context, name string, evenFinal bool) (contest.Contest, error) {
	found, err := a.client.Contest(name)
	if err != nil {
		return found, err
	}
	return found, a.s.Contests.Cancel(ctx, found, evenFinal)
}
