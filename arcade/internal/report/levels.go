package report

import (
	"cmp"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/levels"
)

// Level describes a level without its board.
type Level struct {
	ID        string `json:"id"`
	Game      string `json:"game"`
	Title     string `json:"title"`
	Author    string `json:"author,omitempty"`
	Publisher string `json:"publisher,omitempty"`
	Width     int    `json:"width"`
	Height    int    `json:"height"`
	Par       int    `json:"par,omitempty"`
	ParProved bool   `json:"par_proved"`
	LimitMS   int64  `json:"limit_ms,omitempty"`
	// Medals has the slowest time that earns each.
	Medals Medals `json:"medals_ms,omitzero"`
}

// Medals are times in milliseconds.
type Medals struct {
	Bronze int64 `json:"bronze"`
	Silver int64 `json:"silver"`
	Gold   int64 `json:"gold"`
	Author int64 `json:"author"`
}

func medalsOf(m levels.Medals) Medals {
	return Medals{
		Bronze: m[levels.Bronze].Milliseconds(), Silver: m[levels.Silver].Milliseconds(),
		Gold: m[levels.Gold].Milliseconds(), Author: m[levels.AuthorMedal].Milliseconds(),
	}
}

// LevelOf describes a level.
func LevelOf(c *backend.Client, l levels.Info) Level {
	return Level{
		ID: l.ID.String(), Game: l.Game.Name, Title: l.Title,
		Author: cmp.Or(l.Author, l.Publisher), Publisher: l.Publisher,
		Width: l.Width, Height: l.Height, Par: c.Par(l), ParProved: c.ParProved(l),
		LimitMS: l.Limit.Milliseconds(), Medals: medalsOf(l.Medals),
	}
}
