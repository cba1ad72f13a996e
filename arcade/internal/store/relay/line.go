package relay

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// timeout is how long the database may take before a connection counts as broken.
	timeout    = 3 * time.Second
	retryDelay = 500 * time.Millisecond
)

var errAway = errors.New("the database is away")

// line is a connection that is made again when it breaks. It is for one goroutine at a time.
type line struct {
	config *pgx.ConnConfig
	log    *slog.Logger
	// complaint is logged at the first of a series of failures.
	complaint string

	conn     *pgx.Conn // nil while there is none
	nextDial time.Time
	failing  bool
}

// do gives work the connection and a deadline. Soon after a failure it fails at once.
func (l *line) do(ctx context.Context, work func(context.Context, *pgx.Conn) error) error {
	if l.conn == nil && time.Now().Before(l.nextDial) {
		return errAway
	}
	err := within(ctx, func(ctx context.Context) (err error) {
		if l.conn == nil {
			l.conn, err = pgx.ConnectConfig(ctx, l.config)
			if err != nil {
				return err
			}
		}
		return work(ctx, l.conn)
	})
	if err != nil {
		l.close(ctx)
		l.nextDial = time.Now().Add(retryDelay)
		if !l.failing && ctx.Err() == nil {
			l.log.Warn(l.complaint, "cause", err)
		}
	}
	l.failing = err != nil
	return err
}

func (l *line) exec(ctx context.Context, statement string, args ...any) error {
	return l.do(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, statement, args...)
		return err
	})
}

func (l *line) close(ctx context.Context) {
	if l.conn != nil {
		hangUp(ctx, l.conn)
		l.conn = nil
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
