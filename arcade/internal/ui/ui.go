// Package ui is the arcade's screens. It alone knows them all: each screen is a
// package that opens the others by route.
package ui

import (
	"context"
	"fmt"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/terminal"
	"ssh-arcade/arcade/internal/ui/contest"
	"ssh-arcade/arcade/internal/ui/editor"
	"ssh-arcade/arcade/internal/ui/game"
	"ssh-arcade/arcade/internal/ui/help"
	"ssh-arcade/arcade/internal/ui/ladder"
	"ssh-arcade/arcade/internal/ui/lobby"
	"ssh-arcade/arcade/internal/ui/overall"
	"ssh-arcade/arcade/internal/ui/picker"
	"ssh-arcade/arcade/internal/ui/profile"
	"ssh-arcade/arcade/internal/ui/race"
	"ssh-arcade/arcade/internal/ui/ranking"
	"ssh-arcade/arcade/internal/ui/replay"
	"ssh-arcade/arcade/internal/ui/rush"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/studio"
	"ssh-arcade/arcade/internal/ui/today"
	"ssh-arcade/arcade/internal/ui/watch"
	"ssh-arcade/levels"
)

// Run shows the arcade on a terminal until the player leaves or ctx ends.
func Run(ctx context.Context, t *terminal.Terminal, client *backend.Client, start *backend.Start) error {
	defer client.EnterLobby()()
	stack := screen.NewStack(ctx, client, t.Profile, route)
	defer stack.Close()
	if err := client.Share().Work(ctx, func() { open(stack, start) }); err != nil {
		return err
	}
	return terminal.Run(ctx, t, stack, client.Share())
}

func open(stack *screen.Stack, start *backend.Start) {
	first := stack.Push(screen.Lobby{})
	switch {
	case start.Game != nil:
		// The list goes beneath, so that going back leads where it always does.
		level := start.Game.Level()
		if _, isDaily := daily.Of(level.ID); isDaily {
			stack.Push(screen.Daily{})
		} else if first.InRunningContest(level.Info) {
			stack.Push(screen.Contest{Name: level.ID.Pack})
		} else if start.File == nil {
			stack.Push(screen.Picker{Game: level.Game, Level: level.ID})
		}
		stack.Push(screen.Game{Game: start.Game, File: start.File})
	case start.Race != nil:
		first.Race(*start.Race, first.Open)
	case start.Rush != nil:
		stack.Push(screen.Rush{Game: start.Rush})
	case start.Contest != "":
		stack.Push(screen.Contest{Name: start.Contest})
	case start.Watch != nil:
		stack.Push(screen.Watch{Player: *start.Watch})
	case start.Pack != nil:
		stack.Push(screen.Picker{Game: start.Pack.Game, Level: levels.ID{Pack: start.Pack.Name}})
	case start.Draft != nil:
		first.EditNew(*start.Draft, start.File, first.Open)
	}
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
	case screen.Studio:
		return studio.New(c)
	case screen.Editor:
		return editor.New(c, r)
	case screen.Routes:
		return skin.Of(r.Game).Study(c, r.Study)
	case screen.Overall:
		return overall.New(c)
	case screen.RaceMenu:
		return race.NewMenu(c)
	case screen.Room:
		return race.New(c, r)
	case screen.Rush:
		return rush.New(c, r)
	case screen.Contest:
		return contest.New(c, r)
	case screen.People:
		return watch.NewList(c)
	case screen.Watch:
		return watch.New(c, r)
	case screen.Daily:
		return today.New(c)
	case screen.Profile:
		return profile.New(c, r)
	case screen.Settings:
		return profile.NewSettings(c)
	case screen.Ladder:
		return ladder.New(c, r)
	case screen.Help:
		return help.New(c, r)
	default:
		panic(fmt.Sprintf("no screen for the route %T", route))
	}
}
