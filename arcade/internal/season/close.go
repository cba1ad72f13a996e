package season

import (
	"context"
	"fmt"

	"ssh-arcade/leaderboard/ladder"
)

// CloseDue closes every season that is over. It waits while this node has rushes or races still to store.
func (s *Service) CloseDue(ctx context.Context) error {
	for _, season := range s.Seasons() {
		if s.Closed(season) || s.config.Now().Before(season.End().Add(Grace)) || s.rushes.Len()+s.races.Len() > 0 {
			continue
		}
		places := s.Standings(season)
		first, err := s.config.Store.CloseSeason(ctx, season, places)
		if err == nil {
			err = s.ReloadClosed(ctx)
		}
		if err != nil {
			return fmt.Errorf("close the season %s: %w", season, err)
		}
		if first {
			s.config.Closed(s.asShown(places))
		}
	}
	return nil
}

// ReloadClosed reads the seasons that have closed since it last did.
func (s *Service) ReloadClosed(ctx context.Context) error {
	s.reading.Lock()
	defer s.reading.Unlock()
	seasons, err := s.config.Store.ClosedSeasons(ctx)
	if err != nil {
		return err
	}
	for _, season := range seasons {
		if s.Closed(season) {
			continue
		}
		places, err := s.config.Store.FinalPlaces(ctx, season)
		if err != nil {
			return err
		}
		s.Close(season, places)
		s.Refresh()
	}
	return nil
}

// asShown leaves hidden players out of some places, and moves the others up.
func (s *Service) asShown(places []ladder.Place) (shown []ladder.Place) {
	for _, stored := range places {
		if place, _, placed := s.Place(stored.Key, stored.Player); placed {
			shown = append(shown, place)
		}
	}
	return shown
}
