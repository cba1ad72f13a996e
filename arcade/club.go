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
	"ssh-arcade/arcade/internal/news"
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

// openClub does nothing without a hook.
func (a *Arcade) openClub(ctx context.Context, db *store.Store) error {
	if a.hook == nil {
		return nil
	}
	since, err := db.WebhookSince(ctx, a.config.Now())
	a.club = &club{a.services, webhook.NewSender(webhook.Config{
		Post: a.hook.Post, Store: db, Now: a.config.Now, Log: a.log,
		Pause: cmp.Or(a.config.webhookPause, webhook.Pause),
	}), since}
	return err
}

// startClub begins to post to the webhook, if there is one.
func (a *Arcade) startClub(ctx context.Context) {
	if a.club == nil {
		return
	}
	a.club.tellDailies()
	a.untilClose(ctx, a.club.sender.Run)
	a.everyMinute(ctx, a.whileSaving(func(context.Context) { a.club.tellDailies() }))
}

// tell passes an event on to the club's webhook, if there is one, and never waits.
// A result goes out once, however many nodes tell of it and however often.
func (a *Arcade) tell(event news.Event) {
	if a.club != nil {
		a.club.tell(event)
	}
}

func (c *club) tell(e news.Event) {
	item := webhook.Item{Text: func(ctx context.Context) string { return c.text(ctx, e) }}
	switch _, random := levels.EndlessPack(e.Level.ID.Pack); {
	case random && c.s.Boards.Size(leaderboard.MainBoard(e.Level)) < 2: // nearly every such run is a record
	case e.Kind == news.RecordSet:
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

func (c *club) text(ctx context.Context, e news.Event) string {
	switch e.Kind {
	case news.RecordSet:
		standing, _ := c.s.Boards.Standing(leaderboard.MainBoard(e.Level), e.Places[0].Player)
		if standing.Rank != 1 || standing.Score != e.Places[0].Score || !c.isNews(ctx, e.Level) {
			return ""
		}
	case news.DailyClosed:
		board := leaderboard.MainBoard(e.Level)
		e.Players = c.s.Boards.Size(board)
		for _, entry := range c.s.Boards.Top(board, 0, dailyPlaces) {
			e.Places = append(e.Places, news.Place{Player: entry.Player, Rank: entry.Rank, Score: entry.Score})
		}
	case news.ContestEnded:
	}
	e.Places = slices.DeleteFunc(slices.Clone(e.Places), func(p news.Place) bool {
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
				c.tell(news.Event{Kind: news.DailyClosed, Name: game.Name, At: closed, Level: level.Info})
			}
		}
	}
}
