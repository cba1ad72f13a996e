package arcade

import (
	"context"
	"time"

	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/leaderboard"
)

const (
	// nodesGrace is how long a contest that has ended waits for the last runs of other nodes.
	nodesGrace = time.Second
	// placesTold is how many of a contest's places are announced, and resultsAge for how long after its end.
	placesTold, resultsAge = 10, 48 * time.Hour
)

func (a *Arcade) openContests(ctx context.Context, db *store.Store) (err error) {
	s := a.services
	saved := func() bool { return !a.savingDelayed() && s.Play.Backlog() == 0 }
	s.Contests, err = contest.Open(ctx, contest.Config{
		Store: db, Boards: s.Boards, Lend: s.Host.Lend, Now: s.Now, Log: a.log,
		Settle: func(ctx context.Context) bool {
			if db.Shared() && saved() {
				select {
				case <-ctx.Done():
				case <-time.After(nodesGrace):
				}
			}
			return saved()
		},
		Finished: func(c contest.Contest) {
			a.postWinners(c)
			a.tellResults(c)
		},
	})
	return err
}

func (a *Arcade) startContests(ctx context.Context) {
	s := a.services
	// The club is told each result once. This is for one that a crash has kept from it.
	for _, c := range s.Contests.All() {
		if c.State == contest.Final && s.Now().Sub(c.Ends) < resultsAge {
			a.tellResults(c)
		}
	}
	a.untilClose(ctx, s.Contests.Run)
}

// postWinners tells the lobby.
func (a *Arcade) postWinners(c contest.Contest) {
	s := a.services
	page := s.Boards.Standings(c.Standings(), 0, placesTold)
	for _, total := range page.Totals {
		if total.Rank == 1 {
			event := presence.Event{Kind: presence.ContestWon, Who: total.Player, Racers: page.Players}
			event.Name, event.Level.Pack = s.Players.Get(total.Player).Name, c.Name
			s.Presence.Post(event)
		}
	}
}

// tellResults tells the host's webhook.
func (a *Arcade) tellResults(c contest.Contest) {
	page := a.services.Boards.Standings(c.Standings(), 0, placesTold)
	event := news.Event{Kind: news.ContestEnded, Name: c.Name, Title: c.Title, At: c.Ends, Players: page.Players}
	for _, total := range page.Totals {
		place := news.Place{Player: total.Player, Rank: total.Rank, Levels: total.Levels}
		if c.Rule == leaderboard.ByPoints {
			place.Points = total.Points
		}
		event.Places = append(event.Places, place)
	}
	a.tell(event)
}
