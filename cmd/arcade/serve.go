package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"

	"ssh-arcade/arcade"
)

type serveCmd struct {
	Listen     string   `env:"ARCADE_LISTEN" default:"localhost:23234" help:"Address to listen on. Use :23234 for all addresses."`
	PublicHost string   `env:"ARCADE_PUBLIC_HOST" placeholder:"HOST[:PORT]" help:"Name that players connect to, for the ssh lines that the arcade shows."`
	Data       string   `env:"ARCADE_DATA" placeholder:"DIR" help:"Folder for the host key and the database. Default: ssh-arcade in your state folder."`
	Store      string   `env:"ARCADE_STORE" default:"sqlite" help:"sqlite, or memory to keep no runs."`
	Levels     []string `env:"ARCADE_LEVELS" placeholder:"PATH" help:"File or folder of extra levels. Repeatable."`
}

func (c *serveCmd) Run(env *environment) (err error) {
	data, err := dataFolder(c.Data, "")
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(env.stderr, nil))
	a, err := arcade.Open(env.ctx, arcade.Config{Data: data, Store: c.Store, Levels: c.Levels, Log: log})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()

	listener, err := new(net.ListenConfig).Listen(env.ctx, "tcp", c.Listen)
	if err != nil {
		return err
	}
	options := arcade.ServeOptions{PublicHost: c.PublicHost}
	log.Info("serving", "address", listener.Addr().String(), "data", data, "version", buildVersion())
	fmt.Fprintf(env.stdout, "SSH Arcade is open. To play:\n\n  %s\n\n", options.SSHLine(listener.Addr()))
	defer func() { log.Info("stopping", "cause", context.Cause(env.ctx)) }()
	return a.Serve(env.ctx, listener, options)
}
