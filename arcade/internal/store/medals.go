package store

import "ssh-arcade/levels"

// fillMedals gives the levels that were published before there were medals their author times. It reads one board
// at a time. One that cannot be read is left without medals, as it cannot be played either.
func (b *batch) fillMedals() {
	const next = `SELECT coalesce(min(number), 0) FROM published WHERE number > $1`
	for number := b.number(next, 0); number > 0 && b.err == nil; number = b.number(next, number) {
		var name, text string
		b.scan([]any{&name, &text}, `SELECT game, text FROM published WHERE number = $1`, number)
		game, known := levels.GameNamed(name)
		if !known || game.AuthorTime == nil {
			continue
		}
		board, err := game.Parse(text)
		if err != nil {
			continue
		}
		author := levels.Describe(levels.ID{}, "", "", board).Medals[levels.AuthorMedal]
		b.exec(`UPDATE published SET author_millis = $1 WHERE number = $2`, author.Milliseconds(), number)
	}
}
