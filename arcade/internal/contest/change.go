package contest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"ssh-arcade/levels"
)

const (
	// MaxLevels is the most that a contest has.
	MaxLevels = 50
	// maxLength is the longest that one lasts, and the furthest ahead that it starts.
	maxLength = 366 * 24 * time.Hour
	// lateness is how long ago a start may be, for an admin who was slow to type it.
	lateness = time.Minute
)

// The store's refusals.
var (
	ErrTaken = errors.New("there is a contest of that name already")
	ErrOver  = errors.New("the contest is over, and its levels are open")
)

// Schedule is when a contest is to be.
type Schedule struct {
	// Starts is zero for as soon as it is made.
	Starts time.Time
	Length time.Duration
}

// Check returns what is wrong with a schedule, or nil.
func (s Schedule) Check(now time.Time) error {
	switch clock := now.UTC().Format(time.RFC3339); {
	case s.Length < time.Second || s.Length > maxLength:
		return errors.New("a contest lasts from a second to 366 days")
	case !s.Starts.IsZero() && s.Starts.Before(now.Add(-lateness)):
		return fmt.Errorf("that start has passed: the arcade's time is %s", clock)
	case s.Starts.After(now.Add(maxLength)):
		return fmt.Errorf("that start is more than 366 days away: the arcade's time is %s", clock)
	}
	return nil
}

// Plan is a contest to be made.
type Plan struct {
	Name, Title, Author string
	Schedule
	Levels []levels.Level
}

// Create makes a contest of a plan that has been checked.
func (s *Service) Create(ctx context.Context, plan Plan) (Contest, error) {
	starts := plan.Starts
	if starts.IsZero() {
		starts = s.config.Now()
	}
	starts = starts.Truncate(time.Second)
	stored := Stored{
		ID: ID(rand.Int64()), Name: plan.Name, Title: plan.Title, Author: plan.Author,
		Starts: starts, Ends: starts.Add(plan.Length.Truncate(time.Second)),
	}
	var list []StoredLevel
	for _, level := range plan.Levels {
		list = append(list, StoredLevel{level.Title, level.Author, level.Board, level.Par, level.ParProved})
	}
	return s.changed(ctx, plan.Name, s.config.Store.AddContest(ctx, stored, list))
}

// Extend puts off a contest's end, unless it is final. Wins since the old end then count.
func (s *Service) Extend(ctx context.Context, c Contest, by time.Duration) (Contest, error) {
	if by < time.Second || by > maxLength-c.Ends.Sub(c.Starts) {
		return c, errors.New("a contest is extended by at least a second, and to at most 366 days")
	}
	return s.changed(ctx, c.Name, s.config.Store.ExtendContest(ctx, c.ID, by.Truncate(time.Second)))
}

// Cancel removes a contest with its levels and standings. It refuses a final one, unless told not to.
func (s *Service) Cancel(ctx context.Context, c Contest, evenFinal bool) error {
	_, err := s.changed(ctx, c.Name, s.config.Store.DeleteContest(ctx, c.ID, evenFinal))
	return err
}

// changed follows up on a write, and returns the contest as it now stands.
func (s *Service) changed(ctx context.Context, name string, written error) (Contest, error) {
	switch {
	case errors.Is(written, ErrTaken), errors.Is(written, ErrOver):
		return Contest{}, written
	case written != nil:
		return Contest{}, fmt.Errorf("the arcade cannot save just now: %w", written)
	}
	if err := s.Reload(context.WithoutCancel(ctx)); err != nil {
		return Contest{}, fmt.Errorf("it is stored, but not yet in force here: %w", err)
	}
	c, _ := s.Get(name)
	return c, nil
}

// Boards returns the levels of every contest, secret ones too. It is for an admin's use cases.
func (s *Service) Boards() (all []levels.Level) {
	s.changing.Lock()
	defer s.changing.Unlock()
	for _, c := range s.stored {
		all = append(all, s.loaded[c.ID].levels...)
	}
	return all
}
