package daily

import (
	"strconv"
	"strings"
	"time"

	"ssh-arcade/levels"
)

const (
	packPrefix = "daily-"
	idLayout   = "20060102"
	dayLength  = 24 * time.Hour
)

// Day is a UTC day, counted from 1970.
type Day int

// DayOf returns the day that a time falls in.
func DayOf(t time.Time) Day { return Day(t.Unix() / int64(dayLength/time.Second)) }

// Start returns the day's midnight.
func (d Day) Start() time.Time { return time.Unix(int64(d)*int64(dayLength/time.Second), 0).UTC() }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

// ID names the day's level of a game, such as daily-maze/20300102.
func (d Day) ID(game *levels.Game) levels.ID {
	number, _ := strconv.Atoi(d.Start().Format(idLayout))
	return levels.ID{Pack: packPrefix + game.Name, Number: number}
}

// GameOf returns the game of a daily pack, if that is one.
func GameOf(pack string) (*levels.Game, bool) {
	name, isDaily := strings.CutPrefix(pack, packPrefix)
	if !isDaily {
		return nil, false
	}
	return levels.GameNamed(name)
}

// Of returns the day of a daily level, if that is one.
func Of(id levels.ID) (Day, bool) {
	if _, isDaily := GameOf(id.Pack); !isDaily {
		return 0, false
	}
	date, err := time.Parse(idLayout, strconv.Itoa(id.Number))
	return DayOf(date), err == nil
}
