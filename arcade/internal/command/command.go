// Package command reads and runs what follows the host name in an ssh line.
package command

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// Exit statuses.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

// Env is what a command works with.
type Env struct {
	*backend.Client
	Ctx            context.Context
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Screens has the arcade shown on the client's terminal once the command has ended. It is nil if there is none.
	Screens func(backend.Start)

	admin *backend.Admin // set for an admin's command

	words []word // of the command line
}

func (env *Env) screens(start backend.Start) error {
	if env.Screens == nil {
		return errNoTerminal
	}
	env.Screens(start)
	return nil
}

type grammar struct {
	Play      playCmd      `cmd:"" help:"Go straight into a level. Needs ssh -t."`
	Rush      rushCmd      `cmd:"" help:"Play three minutes of fresh levels. Needs ssh -t."`
	Race      raceCmd      `cmd:"" help:"Race others, in a quick match or a room. Needs ssh -t."`
	Contests  contestsCmd  `cmd:"" help:"List the contests."`
	Contest   contestCmd   `cmd:"" help:"Enter a contest. Needs ssh -t."`
	Standings standingsCmd `cmd:"" help:"Print a contest's standings, also as CSV."`
	Watch     watchCmd     `cmd:"" help:"Watch a player live. Needs ssh -t."`
	Who       whoCmd       `cmd:"" help:"List who is here, and what they are playing."`
	Daily     dailyCmd     `cmd:"" help:"Name today's levels, with your streak and a line to share."`
	Levels    levelsCmd    `cmd:"" help:"List the levels."`
	Show      showCmd      `cmd:"" help:"Print a level, or a whole pack, as text."`
	Top       topCmd       `cmd:"" help:"Print a level's board, or the standings of a pack or all."`
	Ladder    ladderCmd    `cmd:"" help:"Print a season's ladder: sokoban, maze or race."`
	Profile   profileCmd   `cmd:"" help:"Print a player's medals, places, rating and rushes."`
	Solution  solutionCmd  `cmd:"" help:"Print your best route on a level, or a pack's as SOK."`
	Submit    submitCmd    `cmd:"" help:"Enter a solution, or a pack's, from stdin, as assisted."`
	Upload    uploadCmd    `cmd:"" help:"Publish the level on stdin in the community pack."`
	Withdraw  withdrawCmd  `cmd:"" help:"Remove a level or a draft of your own."`
	Published publishedCmd `cmd:"" help:"List your levels, published or waiting for approval."`
	Whoami    whoamiCmd    `cmd:"" help:"Say who you are here."`
	Name      nameCmd      `cmd:"" help:"Change your name."`
	Link      linkCmd      `cmd:"" help:"Attach another key, or a guest's runs, to your account."`
	Return    returnCmd    `cmd:"" help:"Come back as a guest, to play or to run a command."`
	Join      joinCmd      `cmd:"" help:"Come into a private arcade with an invitation code."`
	Export    exportCmd    `cmd:"" help:"Print all that the arcade keeps of you, as JSON."`
	Delete    deleteCmd    `cmd:"" help:"Delete your player, runs and levels, for good."`
	Admin     adminCmd     `cmd:"" help:"Run the arcade. Needs an admin key."`
	Help      helpCmd      `cmd:"" help:"Show this, or the help of one command."`
}

type runner interface{ Run(*Env) error }

// usageError is a mistake in the command line, as opposed to a failure.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func misused(command string, err error) error {
	return usageError{fmt.Errorf("%w (see %s --help)", err, command)}
}

var (
	errNoTerminal = usageError{errors.New(`playing needs a terminal: add -t to the ssh line, or a command such as "help"`)}
	errNoCommand  = errors.New("there is no command")
)

// Run runs a command line and returns its exit status. The empty line is the lobby.
// The client must be listed already, or a ban that comes meanwhile could miss it.
func Run(env *Env, line string) int {
	err := env.admit(line)
	if err == nil {
		err = run(env, line)
	}
	if err == nil {
		return exitOK
	}
	status := Fail(env.Stderr, err)
	if errors.Is(err, errNoCommand) {
		writeSummary(env.Stderr, env.SSHLine())
	}
	if _, wrongUsage := errors.AsType[usageError](err); wrongUsage {
		return exitUsage
	}
	return status
}

// admit refuses a banned player, and a new one from an address that has had too many.
func (env *Env) admit(line string) error {
	switch name, _, _ := strings.Cut(strings.TrimSpace(line), " "); name {
	case "export", "delete": // a ban takes nobody's own data from them
		return nil
	case returnName, adminName, "who", "daily", "levels", "show", "top", "ladder", "profile", "contests", "standings",
		"published", "whoami", "help", "--help", "-h":
		return env.Banned() // these store no new player
	}
	if err := env.Banned(); err != nil {
		return err
	}
	return env.Admit()
}

// Fail prints an error, which may quote what the client sent, and returns its exit status.
func Fail(stderr io.Writer, err error) int {
	fmt.Fprintln(stderr, "arcade: "+printable(err.Error()))
	return exitFailure
}

func run(env *Env, line string) error {
	env.words = splitWords(line)
	args := valuesOf(env.words)
	if len(args) == 0 {
		return env.runInside(new(playCmd))
	}
	if args[0] == "--help" || args[0] == "-h" {
		return new(helpCmd).Run(env)
	}
	name := args[0]
	if name == "--" && len(args) > 1 {
		name = args[1]
	}
	command, err := findCommand(name)
	if err != nil {
		return err
	}
	var (
		helped bool
		parser *kong.Kong
	)
	err = env.Share().Work(env.Ctx, func() {
		parser = newParser(command, env.SSHLine(), kong.Writers(env.Stdout, env.Stderr), kong.Exit(func(int) { helped = true }))
	})
	if err != nil {
		return err
	}
	parsed, err := parser.Parse(args)
	switch {
	case helped:
		return nil
	case err != nil && args[0] == adminName:
		return env.audited(line, func() error { return misused(name, err) })
	case err != nil:
		return misused(name, err)
	}
	// Kong would join the error into one of its own, on a new line.
	selected := parsed.Selected().Target.Addr().Interface().(runner)
	if command.Name == adminName {
		return env.audited(line, func() error { return selected.Run(env) })
	}
	return env.runInside(selected)
}

// printable keeps a message on one line and free of control codes.
func printable(message string) string {
	fields := strings.Fields(message)
	for i, word := range fields {
		fields[i] = levelfile.CleanText(word)
	}
	return strings.Join(fields, " ")
}

// jsonFlag is the flag of every listing.
type jsonFlag struct {
	JSON bool `name:"json" help:"Print JSON."`
}

func (env *Env) printJSON(value any) error { return json.NewEncoder(env.Stdout).Encode(value) }

func (env *Env) printf(format string, args ...any) error {
	_, err := fmt.Fprintf(env.Stdout, format, args...)
	return err
}

// confirm prints what has been done, unless that has failed.
func (env *Env) confirm(failure error, format string, args ...any) error {
	if failure != nil {
		return failure
	}
	return env.printf(format, args...)
}

func (env *Env) info(name string) (levels.Info, error) {
	id, err := levels.ParseID(name)
	if err != nil {
		return levels.Info{}, err
	}
	return env.Info(env.Ctx, id)
}
