package leaderboard

import "time"

const week = 7 * 24 * time.Hour

// Span is the time from From up to, but without, Until. The zero Span is all time; any other has both ends.
type Span struct {
	From, Until time.Time
	// Repeats starts the standings afresh at Until, for as long again.
	Repeats bool
}

// Weekly is the week that a time is in, and then each later one. Weeks start on Monday, UTC.
func Weekly(now time.Time) Span {
	monday := now.UTC().Truncate(week) // the zero Time is a Monday
	return Span{From: monday, Until: monday.Add(week), Repeats: true}
}

func (s Span) allTime() bool { return s == Span{} }

func (s Span) holds(at time.Time) bool { return !at.Before(s.From) && at.Before(s.Until) }

// lapsed reports whether a later repeat has begun.
func (s Span) lapsed(now time.Time) bool { return s.Repeats && !now.Before(s.Until) }

// repeatAt returns the repeat that holds a later time.
func (s Span) repeatAt(now time.Time) Span {
	length := s.Until.Sub(s.From)
	from := s.From.Add(now.Sub(s.From).Truncate(length))
	return Span{From: from, Until: from.Add(length), Repeats: true}
}
