package store

import (
	"context"
	"database/sql"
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
	return all(ctx, s, query, func(rows *sql.Rows, d *workshop.Draft) error {
		var (
			game, tiles string
			seconds     int64
		)
		err := rows.Scan(&d.ID, &d.Owner, &d.Number, &game, &d.Title, &d.Author, &seconds, &tiles, &d.Proof)
		if err != nil {
			return err
		}
		d.Game, err = gameNamed(game)
		if err != nil {
			return err
		}
		d.Limit = time.Duration(seconds) * time.Second
		*d, err = d.WithText(tiles)
		return err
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
	return all(ctx, s, `SELECT number, player, level, game, title, author, width, height, par, seconds, author_millis,
			review, reason
		FROM published ORDER BY number`,
		func(rows *sql.Rows, p *workshop.Publication) error {
			var (
				game            string
				seconds, millis int64
			)
			err := rows.Scan(&p.ID.Number, &p.By, &p.Key, &game, &p.Title, &p.Author, &p.Width, &p.Height, &p.Par,
				&seconds, &millis, &p.Review, &p.Reason)
			if err != nil {
				return err
			}
			p.ID.Pack, p.Limit = workshop.CommunityPack, time.Duration(seconds)*time.Second
			p.ParProved = p.Par > 0 // one that is only the best known is in known_pars
			p.Medals = levels.MedalsFor(time.Duration(millis)*time.Millisecond, p.Limit)
			p.Game, err = gameNamed(game)
			return err
		})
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
