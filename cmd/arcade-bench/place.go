package main

import (
	"context"
	"slices"
	"strings"
)

const (
	enterKey, endKey, tabKey = "\r", "\x1b[F", "\t"
	downKey, rightKey        = "\x1b[B", "\x1b[C"
	runRight, runLeft        = "\x1b[1;2C", "\x1b[1;2D"
	// agree answers the question whether to take help. Where none is asked, it does no harm.
	agree = "y"
)

// step is keys, and a word that shows once they have worked.
type step struct{ keys, shows string }

// follow takes steps in turn.
func (c *client) follow(ctx context.Context, steps ...step) error {
	for _, s := range steps {
		if err := c.enter(ctx, s.keys, s.shows); err != nil {
			return err
		}
	}
	return nil
}

// place is a screen, and the way to it.
type place struct {
	page
	steps []step
}

// fromLobby is the place behind an item of the lobby's menu.
func fromLobby(item, shows string, further ...step) place {
	// The first two entries depend on the player. A group has its members.
	menu := [][]string{
		nil, nil, {"Sokoban"}, {"Maze"}, {"Daily"}, {"Race"},
		{"Ladders", "Leaderboard", "Top players"}, {"Profile", "Settings", "Workshop", "Watch"},
	}
	entry := slices.IndexFunc(menu, func(members []string) bool { return slices.Contains(members, item) })
	keys := strings.Repeat(downKey, entry) + enterKey
	if members := menu[entry]; len(members) > 1 {
		keys += strings.Repeat(downKey, slices.Index(members, item)) + enterKey
	}
	return place{page{"", "Welcome"}, append([]step{{keys, shows}}, further...)}
}

// communityList is the community pack, by way of the workshop.
func communityList(further ...step) place {
	open := step{strings.Repeat(downKey, 3) + enterKey, "COMMUNITY"}
	return fromLobby("Workshop", "WORKSHOP", append([]step{open}, further...)...)
}

// reach connects a caller, and takes it to a place.
func (s *server) reach(ctx context.Context, who caller, p place) (*client, error) {
	c, err := s.joinAs(ctx, who, p.page)
	if err != nil {
		return nil, err
	}
	return c, c.follow(ctx, p.steps...)
}
