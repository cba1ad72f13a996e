package ladder

import (
	"fmt"
	"time"
)

const seasonLayout = "2006-01"

// Season is a UTC month, counted from January 1970.
type Season int

// SeasonOf returns the season that a time is in.
func SeasonOf(t time.Time) Season {
	year, month, _ := t.UTC().Date()
	return Season((year-1970)*12 + int(month) - 1)
}

// ParseSeason reads YYYY-MM.
func ParseSeason(text string) (Season, error) {
	start, err := time.Parse(seasonLayout, text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a season; write the year and month, as in 2030-01", text)
	}
	return SeasonOf(start), nil
}

// Start returns the season's first moment.
func (s Season) Start() time.Time { return time.Date(1970, time.Month(s+1), 1, 0, 0, 0, 0, time.UTC) }

// End returns the next season's first moment.
func (s Season) End() time.Time { return (s + 1).Start() }

func (s Season) String() string { return s.Start().Format(seasonLayout) }
