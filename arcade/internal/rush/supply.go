package rush

import (
	"context"
	"time"

	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/levels"
)

const (
	// ahead is how many levels lie ready. One more is made meanwhile.
	ahead = 1
	// retryGap is the pause after a level could not be made.
	retryGap = 100 * time.Millisecond
)

// made is a level with a shortest route.
type made struct {
	levels.Level
	route string
}

// supply makes the rush's levels, off the path of its keys, until ctx ends.
func (r *Rush) supply(ctx context.Context, who quota.Allowance) {
	for number := 0; number < maxLevels && ctx.Err() == nil; {
		if who.MaySearch(false) != nil {
			r.excuseWait()
			pause(ctx)
			continue
		}
		level, err := r.service.makeLevel(ctx, r.game, stageOf(r.game, number))
		if err != nil {
			pause(ctx)
			continue
		}
		select {
		case r.ready <- level:
			r.wake()
			number++
		case <-ctx.Done():
		}
	}
}

func pause(ctx context.Context) {
	select {
	case <-time.After(retryGap):
	case <-ctx.Done():
	}
}

func (s *Service) makeLevel(ctx context.Context, game *levels.Game, stage int) (made, error) {
	select {
	case s.making <- struct{}{}:
		defer func() { <-s.making }()
	case <-ctx.Done():
		return made{}, ctx.Err()
	}
	solved, err := s.config.Make(ctx, game, stage)
	if err != nil {
		return made{}, err
	}
	level := levels.Describe(levels.ID{}, game.Title+" rush", "", solved.Board)
	level.Par, level.ParProved = len(solved.Route), true
	return made{level, solved.Route}, nil
}

// excuseWait keeps a wait for the player's own quota from cutting the rush short.
// Otherwise using that up would be a way to strike out a bad rush.
func (r *Rush) excuseWait() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.waitingSince = r.service.config.Now()
}

// wake tells the screen of a level, if it has none to show.
func (r *Rush) wake() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.attempt == nil {
		r.changes.Set(struct{}{})
	}
}
