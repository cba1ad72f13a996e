package main

import (
	"bytes"
	"errors"
	"log/slog"
	"os"

	"ssh-arcade/arcade"
)

type playCmd struct {
	Level  string   `arg:"" optional:"" help:"A level such as classic/2, or a file to play and edit. Without one, the lobby."`
	Data   string   `placeholder:"DIR" help:"Folder for your scores and positions. Default: ssh-arcade/local in your state folder."`
	Store  string   `default:"sqlite" help:"sqlite, or memory to keep no runs."`
	Levels []string `placeholder:"PATH" help:"File or folder of extra levels. Repeatable."`
	readFlags
}

func (c *playCmd) Run(env *environment) (err error) {
	in, inIsFile := env.stdin.(*os.File)
	out, outIsFile := env.stdout.(*os.File)
	if !inIsFile || !outIsFile {
		return errors.New("playing needs a terminal on stdin and stdout")
	}
	// A folder of its own lets this run beside a server.
	data, err := dataFolder(c.Data, "local")
	if err != nil {
		return err
	}
	// Log lines would land in the middle of the screen, so they wait for the end.
	var held bytes.Buffer
	defer held.WriteTo(env.stderr) //nolint:errcheck // there is nowhere else to report it
	a, err := arcade.Open(env.ctx, arcade.Config{
		Data: data, Store: c.Store, Levels: c.Levels, Reading: c.options(),
		Log: slog.New(slog.NewTextHandler(&held, nil)),
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()
	return a.Play(env.ctx, in, out, c.Level)
}
