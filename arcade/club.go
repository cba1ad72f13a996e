package arcade

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/arcade/internal/webhook"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

const (
	// catchUpDays is how old a day's winners can be, and still be posted after downtime.
	catchUpDays = 7
	// lateRuns is the time for the last runs of a day to be stored, and to reach every node.
	lateRuns = time.Minute
	// dailyPlaces are enough for a podium with ties.
	dailyPlaces = 10
)

// club tells a webhook the arcade's news. What may be said is decided at the moment of posting.
type club struct {
	s      *backend.Services
	sender *webhook.Sender
	// since is when the arcade first had a webhook. Older results are no news.
	since time.Time
}

func (a *Arcade) openClub(ctx context.Context, db *store.Store) (*club, error) {
	since, err := db.WebhookSince(ctx, a.config.Now())
	return &club{a.services, webhook.NewSender(webhook.Config{
		Post: a.hook.Post, Store: db, Now: a.config.Now, Log: a.log,
		Pause: cmp.Or(a.config.webhookPause, webhook.Pause),
	}), since}, err
}

func (c *club) tell(e host.Event) {
	item := webhook.Item{Text: func(ctx context.Context) string { return c.text(ctx, e) }}
	switch _, random := levels.EndlessPack(e.Level.ID.Pack); {
	case random && c.s.Boards.Size(leaderboard.MainBoard(e.Level)) < 2: // nearly every such run is a record
	case e.Kind == host.RecordSet:
		item.Key = string(e.Level.Key)
		c.sender.AddLine(item)
	case !e.At.Before(c.since):
		item.Key = fmt.Sprintf("%s %s %d", e.Kind, e.Name, e.At.Unix())
		c.sender.AddResult(item)
	}
}

// isNews reports whether a record is on a level that is on offer, and that gives away no sealed one.
func (c *club) isNews(ctx context.Context, record levels.Info) bool {
	level, err := c.s.Catalog.Load(record.ID)
	if record.ID.Pack == workshop.CommunityPack && !c.s.Host.IsHidden(record.ID.Pack) {
		level, err = c.s.Workshop.Load(ctx, record.ID.Number)
	}
	if err != nil || level.Key != record.Key {
		return false
	}
	return c.s.Referee.Terms(quota.Allowance{}, level).Allows(fairplay.OwnMoves)
}

func (c *club) text(ctx context.Context, e host.Event) string {
	switch e.Kind {
	case host.RecordSet:
		standing, _ := c.s.Boards.Standing(leaderboard.MainBoard(e.Level), e.Places[0].Player)
		if standing.Rank != 1 || standing.Score != e.Places[0].Score || !c.isNews(ctx, e.Level) {
			return ""
		}
	case host.DailyClosed:
		board := leaderboard.MainBoard(e.Level)
		e.Players = c.s.Boards.Size(board)
		for _, entry := range c.s.Boards.Top(board, 0, dailyPlaces) {
			e.Places = append(e.Places, host.Place{Player: entry.Player, Rank: entry.Rank, Score: entry.Score})
		}
	case host.ContestEnded:
	}
	e.Places = slices.DeleteFunc(slices.Clone(e.Places), func(p host.Place) bool {
		who, known := c.s.Players.Lookup(p.Player)
		return !known || who.Hidden
	})
	name, _ := c.s.Host.Identity()
	return words.News(name, e, func(id player.ID) string { return c.s.Players.Get(id).Label() })
}

// tellDailies tells of the last few days whose boards are final. The sender passes over those that are posted.
func (c *club) tellDailies() {
	now := c.s.Now()
	for day := daily.DayOf(now) - catchUpDays; day < daily.DayOf(now); day++ {
		for _, game := range c.s.Games {
			level, made := c.s.Daily.Known(day.ID(game))
			closed := (day + 1).Start()
			// A run against the clock that began before midnight still counts.
			if made && now.After(closed.Add(level.Limit+lateRuns)) {
				c.tell(host.Event{Kind: host.DailyClosed, Name: game.Name, At: closed, Level: level.Info})
			}
		}
	}
}
