package daily

import (
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/levels"
)

func sealOf(level levels.Level) fairplay.Seal {
	day, _ := Of(level.ID)
	return fairplay.Seal{Level: level, Name: "today's daily", Until: "it closes at midnight UTC", Closes: (day + 1).Start()}
}

// SealOf returns the seal of the daily level that has a key, if there is one.
func (c *Calendar) SealOf(key levels.Key) (fairplay.Seal, bool) {
	level, known := c.Find(key)
	if !known {
		return fairplay.Seal{}, false
	}
	return sealOf(level), true
}

// OpenSeals returns those of today's levels. One that has not been made cannot have been copied.
func (c *Calendar) OpenSeals() (seals []fairplay.Seal) {
	for _, game := range c.games {
		if level, made := c.Known(c.Today().ID(game)); made {
			seals = append(seals, sealOf(level))
		}
	}
	return seals
}
