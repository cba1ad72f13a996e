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

// connection is made again when it breaks. It is for one goroutine at a time.
type connection struct {
	config *pgx.ConnConfig
	log    *slog.Logger
	// warning is logged at the first of a series of failures.
	warning string

	conn     *pgx.Conn // nil while there is none
	nextDial time.Time
	failing  bool
}

// do gives work the connection and a deadline. Soon after a failure it fails at once.
func (c *connection) do(ctx context.Context, work func(context.Context, *pgx.Conn) error) error {
	if c.conn == nil && time.Now().Before(c.nextDial) {
		return errAway
	}
	err := within(ctx, func(ctx context.Context) (err error) {
		if c.conn == nil {
			c.conn, err = pgx.ConnectConfig(ctx, c.config)
			if err != nil {
				return err
			}
		}
		return work(ctx, c.conn)
	})
	if err != nil {
		c.close(ctx)
		c.nextDial = time.Now().Add(retryDelay)
		if !c.failing && ctx.Err() == nil {
			c.log.Warn(c.warning, "cause", err)
		}
	}
	c.failing = err != nil
	return err
}

func (c *connection) exec(ctx context.Context, statement string, args ...any) error {
	return c.do(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, statement, args...)
		return err
	})
}

func (c *connection) close(ctx context.Context) {
	if c.conn != nil {
		_ = within(context.WithoutCancel(ctx), c.conn.Close) // the socket is closed even if the goodbye fails
		c.conn = nil
	}
}

func within(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return work(ctx)
}
