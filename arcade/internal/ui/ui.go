// Package ui is the arcade's screens. It alone knows them all: each screen is a
// package that opens the others by route.
package ui

import (
	"context"
	"fmt"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/terminal"
	"ssh-arcade/arcade/internal/ui/game"
	"ssh-arcade/arcade/internal/ui/help"
	"ssh-arcade/arcade/internal/ui/lobby"
	"ssh-arcade/arcade/internal/ui/picker"
	"ssh-arcade/arcade/internal/ui/profile"
	"ssh-arcade/arcade/internal/ui/ranking"
	"ssh-arcade/arcade/internal/ui/replay"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/levels"
)

// Start says where a session begins. The zero value is the lobby.
type Start struct {
	Level *levels.Level
}

// Run shows the arcade on a terminal until the player leaves or ctx ends.
func Run(ctx context.Context, t terminal.Terminal, client *backend.Client, start Start) error {
	life, cancel := context.WithCancel(ctx)
	defer cancel()
	stack := screen.NewStack(life, client, t.Colors, route)
	first := stack.Push(screen.Lobby{})
	if level := start.Level; level != nil {
		// The list goes beneath, so that going back leads where it always does.
		opened, err := client.Seat.Open(ctx, *level)
		stack.Push(screen.Picker{Game: level.Game, Level: level.ID})
		if err != nil {
			first.Fail(err)
		} else {
			stack.Push(screen.Game{Game: opened})
		}
	}
	return terminal.Run(ctx, t, stack)
}

func route(c *screen.Context, route screen.Route) screen.Screen {
	switch r := route.(type) {
	case screen.Lobby:
		return lobby.New(c)
	case screen.Picker:
		return picker.New(c, r)
	case screen.Game:
		return game.New(c, r)
	case screen.Ranking:
		return ranking.New(c, r)
	case screen.Replay:
		return replay.New(c, r)
	case screen.Profile:
		return profile.New(c)
	case screen.Help:
		return help.New(c, r)
	default:
		panic(fmt.Sprintf("no screen for the route %T", route))
	}
}
