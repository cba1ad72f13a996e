package store

import (
	"context"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Drafts returns a player's drafts, by number.
func (s *Store) Drafts(ctx context.Context, id player.ID) ([]workshop.Draft, error) {
	const query = `SELECT id, player, number, game, title, author, seconds, tiles, proof
		FROM drafts WHERE player = $1 ORDER BY number`
	return all(ctx, s, query, func(d *workshop.Draft) []any {
		tiles := decoder[string](func(text string) (err error) {
			*d, err = d.WithText(text)
			return err
		})
		limit := asDuration(&d.Limit, time.Second)
		return []any{&d.ID, &d.Owner, &d.Number, asGame(&d.Game), &d.Title, &d.Author, limit, tiles, &d.Proof}
	}, id)
}

// SaveDrafts adds each draft under its owner's next number, or updates it.
func (s *Store) SaveDrafts(ctx context.Context, drafts map[int64]workshop.Draft) error {
	return s.write(ctx, func(b *batch) {
		for _, d := range drafts {
			b.exec(`INSERT INTO drafts (player, id, number, game, title, seconds, tiles, proof, origin, author)
				VALUES (`+owner+`, $2, (SELECT coalesce(max(number), 0) + 1 FROM drafts WHERE player = `+owner+`), $3, $4, $5, $6, $7, '', $8)
				ON CONFLICT (id) DO UPDATE SET title = $4, seconds = $5, tiles = $6, proof = $7, author = $8`,
				d.Owner, d.ID, d.Game.Name, d.Title, int64(d.Limit/time.Second), d.Text(), d.Proof, d.Author)
		}
	})
}

// DeleteDraft removes a draft.
func (s *Store) DeleteDraft(ctx context.Context, id int64) error {
	return s.write(ctx, func(b *batch) { b.exec(`DELETE FROM drafts WHERE id = $1`, id) })
}

// DeleteGuestDrafts removes the drafts of guests who cannot return, but for recent ones whose guest may be on another node.
func (s *Store) DeleteGuestDrafts(ctx context.Context) error {
	statement := `DELETE FROM drafts WHERE (SELECT guest AND return_code IS NULL FROM players WHERE players.id = player)`
	if s.Shared() {
		statement += ` AND created < now() - interval '1 day'`
	}
	return s.write(ctx, func(b *batch) { b.exec(statement) })
}

// Published returns the community pack without its boards, by number.
func (s *Store) Published(ctx context.Context) ([]workshop.Publication, error) {
	published, err := all(ctx, s, `SELECT number, player, level, game, title, author, width, height, par,
		seconds, author_millis, review, reason FROM published ORDER BY number`,
		func(p *workshop.Publication) []any {
			return []any{
				&p.ID.Number, &p.By, &p.Key, asGame(&p.Game), &p.Title, &p.Author, &p.Width, &p.Height, &p.Par,
				asDuration(&p.Limit, time.Second), asDuration(&p.Medals[levels.AuthorMedal], time.Millisecond),
				&p.Review, &p.Reason,
			}
		})
	for i := range published {
		p := &published[i]
		p.ID.Pack, p.Medals = workshop.CommunityPack, levels.MedalsFor(p.Medals[levels.AuthorMedal], p.Limit)
		p.ParProved = p.Par > 0 // one that is only the best known is in known_pars
	}
	return published, err
}

// Publish stores a community level and returns its number, or a workshop.DuplicateError.
// It takes the place of its publisher's rejected one with the same board.
func (s *Store) Publish(ctx context.Context, p workshop.Publication, board games.Level) (number int, err error) {
	err = s.write(ctx, func(b *batch) {
		b.exec(`DELETE FROM published WHERE level = $2 AND review = $3 AND player = `+owner,
			p.By, p.Key, workshop.Rejected)
		twin := b.number(`SELECT coalesce(max(number), 0) FROM published WHERE level = $1`, p.Key)
		b.refuseIf(twin > 0, workshop.DuplicateError{Of: levels.ID{Pack: workshop.CommunityPack, Number: int(twin)}})
		number = int(b.number(`INSERT INTO published (player, level, game, title, width, height, par, seconds, text, author,
				author_millis, review)
			VALUES (`+owner+`, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) RETURNING number`,
			p.By, p.Key, p.Game.Name, p.Title, p.Width, p.Height, p.Par, int64(p.Limit/time.Second), board.Text(), p.Author,
			p.Medals[levels.AuthorMedal].Milliseconds(), p.Review))
		b.note(publishedChanged, 0)
	})
	return number, err
}

// PublishedText returns the board of a community level.
func (s *Store) PublishedText(ctx context.Context, number int) (text string, err error) {
	err = s.row(ctx, `SELECT text FROM published WHERE number = $1`, number).Scan(&text)
	return text, err
}

// Withdraw removes a community level.
func (s *Store) Withdraw(ctx context.Context, number int) error {
	return s.write(ctx, func(b *batch) {
		b.exec(`DELETE FROM published WHERE number = $1`, number)
		b.note(publishedChanged, 0)
	})
}

// SetReview stores an admin's verdict on a level, or returns levels.ErrNotFound.
func (s *Store) SetReview(ctx context.Context, number int, review workshop.Review, reason string) error {
	return s.write(ctx, func(b *batch) {
		changed := b.exec(`UPDATE published SET review = $2, reason = $3 WHERE number = $1`, number, review, reason)
		b.refuseIf(changed == 0, levels.ErrNotFound)
		b.note(publishedChanged, 0)
	})
}
