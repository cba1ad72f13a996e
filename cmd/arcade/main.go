// Command arcade serves SSH Arcade, plays it locally, and works with level files.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
)

// Exit statuses.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

type commands struct {
	Serve    serveCmd    `cmd:"" help:"Run the SSH server."`
	Play     playCmd     `cmd:"" help:"Play in this terminal, with no server."`
	Check    checkCmd    `cmd:"" help:"List the levels in files, and say what is wrong with the bad ones."`
	Convert  convertCmd  `cmd:"" help:"Write the levels of a file in another format."`
	Verify   verifyCmd   `cmd:"" help:"Replay the route on standard input, and say whether it wins."`
	Solve    solveCmd    `cmd:"" help:"Solve one level, or each level in a file."`
	Optimize optimizeCmd `cmd:"" help:"Shorten the winning route on standard input."`
	Maze     mazeCmd     `cmd:"" help:"Make random mazes and find their routes."`
	Backup   backupCmd   `cmd:"" help:"Copy the host key and the database to one file, even while serving."`
	Restore  restoreCmd  `cmd:"" help:"Fill an empty data folder from a backup."`
	Migrate  migrateCmd  `cmd:"" help:"Move an SQLite arcade into PostgreSQL."`
	Version  versionCmd  `cmd:"" help:"Print the version."`
}

// environment is what a command takes from the process.
type environment struct {
	ctx            context.Context
	stdin          io.Reader
	stdout, stderr io.Writer
}

// errReported is a failure that the command has already explained.
var errReported = errors.New("failure already reported")

func main() {
	stopOn := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // asking for it would undo nohup
		stopOn = append(stopOn, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), stopOn...)
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(run(&environment{ctx, os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]))
}

func run(env *environment, args []string) int {
	helped := false
	parser := kong.Must(new(commands),
		kong.Name("arcade"), kong.Description("Sokoban and timed mazes over SSH."),
		kong.Writers(env.stdout, env.stderr), kong.Exit(func(int) { helped = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	parsed, err := parser.Parse(args)
	switch {
	case helped:
		return exitOK
	case err != nil:
		fmt.Fprintf(env.stderr, "arcade: %v (see arcade --help)\n", err)
		return exitUsage
	}
	if err := parsed.Run(env); err != nil {
		if !errors.Is(err, errReported) {
			fmt.Fprintln(env.stderr, "arcade:", strings.ReplaceAll(err.Error(), "\n", "; "))
		}
		return exitFailure
	}
	return exitOK
}
