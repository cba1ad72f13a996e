package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/leaderboard"
)

const (
	// pollInterval is how late a change is read if its notification is lost.
	pollInterval = 500 * time.Millisecond
	// maxChanges are read at a time, so that a long absence is made up in steps.
	maxChanges = 500
)

// ErrRewound is Follow's outcome once the database has lost changes that this node has read.
var ErrRewound = errors.New("the database has gone back in time, by a restore or a failover; start this node again")

type changeKind string

// These are stored. A node passes over a kind that it does not know.
const (
	playerChanged    changeKind = "player"
	playerDeleted    changeKind = "deleted"
	runAdded         changeKind = "run"
	scoresChanged    changeKind = "scores"
	assistsChanged   changeKind = "assists"
	publishedChanged changeKind = "published"
	dailiesChanged   changeKind = "dailies"
	parsChanged      changeKind = "pars"
	bansChanged      changeKind = "bans"
	ladderChanged    changeKind = "ladder"
	seasonClosed     changeKind = "season"
	topicChanged     changeKind = "topic"
	kickOrdered      changeKind = "kick"
	announced        changeKind = "announce"
)

// A topic is something small that an admin changes, and that a node reads again as a whole. These are stored.
const (
	hostTopic = iota
	contestsTopic
	moderationTopic
)

// writeTopic is write for a batch that changes a topic.
func (s *Store) writeTopic(ctx context.Context, topic int64, fill func(*batch)) error {
	return s.write(ctx, func(b *batch) {
		fill(b)
		b.note(topicChanged, topic)
	})
}

// note tells the nodes, when the batch commits, that a thing has changed.
func (b *batch) note(kind changeKind, thing int64) { b.noteText(kind, thing, "") }

func (b *batch) noteText(kind changeKind, thing int64, text string) {
	if b.node != nil {
		b.exec(`WITH noted AS (
				INSERT INTO changes (kind, thing, node, text) VALUES ($1, $2, $3, $4)
				ON CONFLICT (kind, thing) DO UPDATE SET number = excluded.number, node = $3, text = $4)
			SELECT pg_notify('arcade_changes', '')`, kind, thing, b.node.id, text)
	}
}

// Kick has any other nodes end a player's sessions.
func (s *Store) Kick(ctx context.Context, id player.ID, reason string) error {
	return s.order(ctx, kickOrdered, int64(id), reason)
}

// Announce has any other nodes show a line.
func (s *Store) Announce(ctx context.Context, line string) error {
	return s.order(ctx, announced, 0, line)
}

func (s *Store) order(ctx context.Context, kind changeKind, thing int64, text string) error {
	if !s.Shared() {
		return nil
	}
	return s.write(ctx, func(b *batch) { b.noteText(kind, thing, text) })
}

// Changes is what a node has to catch up with. Its own writes are included, since
// one that seemed to fail may have been stored; its own orders are not.
type Changes struct {
	// Deleted are to be forgotten, and then all of Players read again.
	Deleted, Players []player.ID
	// Scores, Assists and Ladders name players whose runs, use of help, or rushes and rating are to be read again.
	Scores, Assists, Ladders                []player.ID
	Runs                                    []leaderboard.Run
	Published, Dailies, Pars, Bans, Seasons bool
	Host, Contests, Moderation              bool
	// Kicks gives the reason for each.
	Kicks        map[player.ID]string
	Announcement string
}

// Follow passes on the changes to a shared database until ctx ends. What apply
// fails on is passed again. Outcome is told the result of each try.
func (s *Store) Follow(ctx context.Context, apply func(context.Context, Changes) error, outcome func(error)) {
	s.node.loaded.Store(true)
	for {
		err := s.listen(ctx, apply, outcome)
		if ctx.Err() != nil {
			return
		}
		outcome(err)
		if errors.Is(err, ErrRewound) {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pollInterval):
		}
	}
}

// listen follows until something fails. Notifications only wake it: what has changed is in the table.
func (s *Store) listen(ctx context.Context, apply func(context.Context, Changes) error, outcome func(error)) error {
	config := s.node.config.Copy()
	config.OnNotification = func(*pgconn.PgConn, *pgconn.Notification) {} // or else pgx would queue them
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	subscribing, cancel := context.WithTimeout(ctx, sharedTimeout)
	defer cancel()
	if _, err := conn.Exec(subscribing, `LISTEN arcade_changes`); err != nil {
		return err
	}
	for {
		more, err := s.catchUp(ctx, apply)
		if err != nil {
			return err
		}
		outcome(nil)
		if more {
			continue
		}
		wait, cancel := context.WithTimeout(ctx, pollInterval)
		err = conn.PgConn().WaitForNotification(wait)
		cancel()
		if err != nil && !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
	}
}

func (s *Store) catchUp(ctx context.Context, apply func(context.Context, Changes) error) (more bool, err error) {
	var (
		changes = Changes{Kicks: map[player.ID]string{}}
		runs    []int64
		count   int

		last, thing int64
		kind        changeKind
		own         bool
		text        string
	)
	err = s.each(ctx, `SELECT number, kind, thing, node = $2, text FROM changes WHERE number > $1 ORDER BY number LIMIT $3`,
		[]any{&last, &kind, &thing, &own, &text}, func() error {
			count++
			if kind == runAdded {
				runs = append(runs, thing)
			}
			changes.add(kind, player.ID(thing), own, text)
			return nil
		}, s.node.followed, s.node.id, maxChanges)
	if err == nil && len(runs) > 0 {
		err = s.paceOlderNodesRuns(ctx)
	}
	if err == nil && len(runs) > 0 {
		err = s.eachRun(ctx, func(run leaderboard.Run) { changes.Runs = append(changes.Runs, run) }, `AND id = ANY($1) ORDER BY seq`, runs)
	}
	if err != nil {
		return false, err
	}
	if count == 0 {
		err = s.row(ctx, `SELECT coalesce(max(number), 0) FROM changes`).Scan(&last)
		if err == nil && last < s.node.followed {
			err = ErrRewound
		}
		return false, err
	}
	if err := apply(ctx, changes); err != nil {
		return false, err
	}
	s.node.followed = last
	return count == maxChanges, nil
}

func (c *Changes) add(kind changeKind, id player.ID, own bool, text string) {
	switch {
	case kind == playerChanged:
		c.Players = append(c.Players, id)
	case kind == playerDeleted:
		if !own {
			c.Deleted = append(c.Deleted, id)
		}
		// Its key may have come back since, under the same ID.
		c.Players, c.Scores, c.Assists = append(c.Players, id), append(c.Scores, id), append(c.Assists, id)
		c.Ladders = append(c.Ladders, id)
	case kind == ladderChanged:
		c.Ladders = append(c.Ladders, id)
	case kind == topicChanged:
		c.Host = c.Host || id == hostTopic
		c.Contests = c.Contests || id == contestsTopic
		c.Moderation = c.Moderation || id == moderationTopic
	case kind == seasonClosed:
		c.Seasons = true
	case kind == scoresChanged:
		c.Scores = append(c.Scores, id)
	case kind == assistsChanged:
		c.Assists = append(c.Assists, id)
	case kind == publishedChanged:
		c.Published = true
	case kind == dailiesChanged:
		c.Dailies = true
	case kind == parsChanged:
		c.Pars = true
	case kind == bansChanged:
		c.Bans = true
	case kind == kickOrdered && !own:
		c.Kicks[id] = text
	case kind == announced && !own:
		c.Announcement = text
	}
}
