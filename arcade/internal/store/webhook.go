package store

import (
	"context"
	"strconv"
	"time"

	"ssh-arcade/arcade/internal/webhook"
)

// WebhookSince returns when the arcade first had a webhook, which is now if it has had none.
func (s *Store) WebhookSince(ctx context.Context, now time.Time) (time.Time, error) {
	var since int64
	err := s.write(ctx, func(b *batch) {
		b.exec(`INSERT INTO host_settings VALUES ('webhook since', $1) ON CONFLICT DO NOTHING`,
			strconv.FormatInt(now.UnixMilli(), 10))
		since = b.number(`SELECT CAST(value AS bigint) FROM host_settings WHERE name = 'webhook since'`)
	})
	return time.UnixMilli(since), err
}

// ClaimPost gives a result to this node until a time, unless it is posted or another node has it.
func (s *Store) ClaimPost(ctx context.Context, key string, now, until time.Time) (claim webhook.Claim, err error) {
	err = s.write(ctx, func(b *batch) {
		granted := b.exec(`INSERT INTO webhook_posts VALUES ($1, $3, false) ON CONFLICT (name) DO UPDATE SET until = $3
			WHERE NOT webhook_posts.done AND webhook_posts.until <= $2`, key, now.UnixMilli(), until.UnixMilli())
		switch {
		case granted > 0:
			claim = webhook.Granted
		case b.number(`SELECT count(*) FROM webhook_posts WHERE name = $1 AND done`, key) > 0:
			claim = webhook.Posted
		default:
			claim = webhook.Held
		}
	})
	return claim, err
}

// EndPost gives up the claim on a result.
func (s *Store) EndPost(ctx context.Context, key string, posted bool) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`UPDATE webhook_posts SET until = 0, done = $2 WHERE name = $1 AND NOT done`, key, posted)
	})
}
