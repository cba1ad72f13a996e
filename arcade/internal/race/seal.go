package race

import (
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/levels"
)

// SealOf finds none, since a race's level has no boards and is played nowhere else.
func (*Rooms) SealOf(levels.Key) (fairplay.Seal, bool) { return fairplay.Seal{}, false }

// OpenSeals returns those of the levels that are being raced.
func (rs *Rooms) OpenSeals() (seals []fairplay.Seal) {
	for _, r := range rs.all() {
		if race := r.race.Get(); race.Stage == Racing {
			seals = append(seals, fairplay.Seal{
				Level: *race.Level, Name: "a race", Until: "that is over", Closes: race.Due, Exact: true,
			})
		}
	}
	return seals
}
