// Package relay is live play's use of PostgreSQL: a broadcast between nodes over
// LISTEN and NOTIFY, and the rows that decide what they have to agree on.
package relay

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// channel ends in the version of the messages, so that releases which cannot
	// read each other's do not receive them.
	channel = "arcade_live_2"
	// roomChannel has the code of each room whose row or result has changed.
	roomChannel = "arcade_live_rooms"
)

// Relay has a connection each for sending, for listening and for the rows, and
// makes each again when it breaks.
type Relay struct {
	log                    *slog.Logger
	sender, listener, rows connection
	pruned                 time.Time
}

// New returns a relay, without connecting yet.
func New(url string, log *slog.Logger) (*Relay, error) {
	// As for a pool, since the store's URL may have settings for one.
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, errors.New("the PostgreSQL URL cannot be read") // pgx's own error quotes it
	}
	config.ConnConfig.RuntimeParams["application_name"] = "ssh-arcade"
	connect := func(warning string) connection {
		return connection{config: config.ConnConfig, log: log, warning: warning}
	}
	return &Relay{
		log:      log,
		sender:   connect("cannot send live play to the other nodes"),
		listener: connect("cannot hear live play from the other nodes"),
		rows:     connect("cannot have races decided by the database"),
	}, nil
}

// Send broadcasts an ASCII message in one transaction, or drops it if the
// database is away. It is for one goroutine at a time.
func (r *Relay) Send(ctx context.Context, message string) {
	const notify = "SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload"
	_ = r.sender.exec(ctx, notify, channel, split(message)) // exec logs a failure
}

// Close closes the connections that Listen does not own. Call it after their last use.
func (r *Relay) Close() {
	r.sender.close(context.Background())
	r.rows.close(context.Background())
}

// Listen passes on every node's messages, in the order of their commits, and the
// codes of the rooms whose rows change, until ctx ends. What is sent while it has
// no connection is lost, so each new one begins with the empty code.
func (r *Relay) Listen(ctx context.Context, receive func(message string), rowChanged func(code string)) {
	defer r.listener.close(ctx)
	for {
		wasFailing := r.listener.failing
		err := r.listener.exec(ctx, "LISTEN "+channel+"; LISTEN "+roomChannel)
		if err == nil {
			if wasFailing {
				r.log.Info("live play reaches the other nodes again")
			}
			rowChanged("")
			r.hear(ctx, receive, rowChanged)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(retryDelay):
		}
	}
}

// hear passes on notifications until the connection fails.
func (r *Relay) hear(ctx context.Context, receive, rowChanged func(string)) {
	var parts joiner
	next := func(waiting context.Context, conn *pgx.Conn) error {
		notification, err := conn.WaitForNotification(waiting)
		switch {
		case errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil:
			return within(ctx, conn.Ping) // a dead connection is as quiet as an idle one
		case err != nil:
			return err
		case notification.Channel == roomChannel:
			rowChanged(notification.Payload)
		default:
			message, complete := parts.add(notification.Payload)
			if complete {
				receive(message)
			}
		}
		return nil
	}
	for err := error(nil); err == nil; {
		err = r.listener.do(ctx, next)
	}
}
