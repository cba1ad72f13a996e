package backend

import (
	"fmt"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/leaderboard"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// Profile is what anyone may know of a player.
type Profile struct {
	Who   player.Player
	Games []GameProfile
	// Total has a Rank if the player has points.
	Total  leaderboard.Total
	Streak int
	// Rating is set if Rated.
	Rating int
	Rated  bool
	// Ladders has one for each of this season's. Rank is zero where the player has no place.
	Ladders []LadderStanding
	Badges  []ladder.Place
}

// GameProfile is a player's progress and rushes in one game.
type GameProfile struct {
	Game *levels.Game
	Progress
	Rushes ladder.Career
}

// LadderStanding is a place, with the number of players that it is among.
type LadderStanding struct {
	ladder.Place
	Players int
}

// Medals counts the levels of every game by the best medal earned on each.
func (p Profile) Medals() (medals [levels.AuthorMedal + 1]int) {
	for _, game := range p.Games {
		for medal, count := range game.Medals {
			medals[medal] += count
		}
	}
	return medals
}

// ParsBeaten counts the levels won in fewer moves than the best route known.
func (p Profile) ParsBeaten() (beaten int) {
	for _, game := range p.Games {
		beaten += game.BeatPar
	}
	return beaten
}

// FindPlayer returns the player whose name is, or looks like, this one.
func (c *Client) FindPlayer(name string) (player.Player, error) {
	who, known := c.s.Players.Find(name)
	if !known {
		return who, fmt.Errorf("no player is called %q", name)
	}
	return who, nil
}

// Profile sums up a player, from memory.
func (c *Client) Profile(id player.ID) Profile {
	p := Profile{Who: c.Player(id)}
	id = p.Who.ID
	for _, game := range c.s.Games {
		p.Games = append(p.Games, GameProfile{game, c.ProgressOf(id, c.Packs(game)...), c.s.Seasons.Career(id, game.Name)})
	}
	p.Total, _ = c.Total(leaderboard.Overall, id)
	p.Streak, p.Badges = c.streakOf(id, c.Today()), c.s.Seasons.Badges(id)
	p.Rating, p.Rated = c.s.Seasons.Rating(id)
	for _, name := range c.LadderNames() {
		key := ladder.Key{Name: name, Season: c.Season()}
		place, _, _ := c.s.Seasons.Place(key, id)
		_, players := c.Ladder(key, 0, 0)
		place.Key = key
		p.Ladders = append(p.Ladders, LadderStanding{place, players})
	}
	return p
}
