// Package relay broadcasts messages between nodes with PostgreSQL's LISTEN and
// NOTIFY. It stores nothing: what is sent while a node is not listening is lost to it.
package relay

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// channel ends in the version of the messages, so that releases which cannot
// read each other's do not hear them.
const channel = "arcade_live_1"

const (
	// timeout is how long the database may take before a connection counts as broken.
	timeout    = 3 * time.Second
	retryDelay = 500 * time.Millisecond
)

// Relay has one connection for sending and one for listening, and makes each
// again when it breaks.
type Relay struct {
	config *pgx.ConnConfig
	log    *slog.Logger

	sender   *pgx.Conn // nil while there is none
	nextDial time.Time
	failing  bool
}

// New returns a relay, without connecting yet.
func New(url string, log *slog.Logger) (*Relay, error) {
	// As for a pool, since the store's URL may have settings for one.
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, errors.New("the PostgreSQL URL cannot be read") // pgx's own error quotes it
	}
	config.ConnConfig.RuntimeParams["application_name"] = "ssh-arcade"
	return &Relay{config: config.ConnConfig, log: log}, nil
}

// Send broadcasts an ASCII message in one transaction, or drops it if the
// database is away. It is for one goroutine at a time.
func (r *Relay) Send(ctx context.Context, message string) {
	if r.sender == nil && time.Now().Before(r.nextDial) {
		return
	}
	err := r.notify(ctx, message)
	if err != nil {
		r.Close()
		r.nextDial = time.Now().Add(retryDelay)
		if !r.failing && ctx.Err() == nil {
			r.log.Warn("cannot send live play to the other nodes", "cause", err)
		}
	}
	r.failing = err != nil
}

func (r *Relay) notify(ctx context.Context, message string) (err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if r.sender == nil {
		if r.sender, err = pgx.ConnectConfig(ctx, r.config); err != nil {
			return err
		}
	}
	_, err = r.sender.Exec(ctx, "SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload", channel, split(message))
	return err
}

// Close closes the sending connection. Call it after the last Send.
func (r *Relay) Close() {
	if r.sender != nil {
		hangUp(context.Background(), r.sender)
		r.sender = nil
	}
}

// Listen passes on every node's messages, in the order of their commits, until ctx ends.
func (r *Relay) Listen(ctx context.Context, hear func(message string)) {
	for failing := false; ; {
		err := r.listen(ctx, hear, func() {
			if failing {
				r.log.Info("live play reaches the other nodes again")
			}
			failing = false
		})
		if !failing && ctx.Err() == nil {
			r.log.Warn("cannot hear live play from the other nodes", "cause", err)
		}
		failing = true
		select {
		case <-ctx.Done():
			return
		case <-time.After(retryDelay):
		}
	}
}

func (r *Relay) listen(ctx context.Context, hear func(string), listening func()) error {
	var conn *pgx.Conn
	if err := within(ctx, func(ctx context.Context) (err error) {
		conn, err = pgx.ConnectConfig(ctx, r.config)
		return err
	}); err != nil {
		return err
	}
	defer hangUp(ctx, conn)
	if err := within(ctx, func(ctx context.Context) error {
		_, err := conn.Exec(ctx, "LISTEN "+channel)
		return err
	}); err != nil {
		return err
	}
	listening()
	var parts joiner
	for {
		err := within(ctx, func(ctx context.Context) error {
			notification, err := conn.WaitForNotification(ctx)
			if err != nil {
				return err
			}
			if message, complete := parts.add(notification.Payload); complete {
				hear(message)
			}
			return nil
		})
		if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
			err = within(ctx, conn.Ping) // a dead line is as quiet as an idle one
		}
		if err != nil {
			return err
		}
	}
}

func within(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return work(ctx)
}

func hangUp(ctx context.Context, conn *pgx.Conn) {
	_ = within(context.WithoutCancel(ctx), conn.Close) // the socket is closed even if the goodbye fails
}
