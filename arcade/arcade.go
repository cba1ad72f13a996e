// Package arcade wires the games, the leaderboard and the store together, and
// serves them over SSH or on the local terminal.
package arcade

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/server"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/webhook"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// closeTimeout bounds the last attempt to store what is waiting.
const closeTimeout = 2 * time.Second

// Config says where an arcade keeps its data and finds its levels.
type Config struct {
	// Data is the folder for the host key and the database. It is made if need be.
	Data string
	// Store is "sqlite" (or empty) for a database in Data, "memory" for none, or
	// a postgres:// URL for a database that nodes share, host key included.
	Store string
	// Levels are files and folders of extra levels.
	Levels []string
	// Reading settles what those files leave open, such as their encoding.
	Reading levelfile.Options
	// AdminKeys is an authorized_keys file of those who may run the admin commands.
	AdminKeys string
	// Webhook is the URL of a Discord or Slack webhook, which is a secret. It may be empty.
	Webhook string
	// Log defaults to no logging.
	Log *slog.Logger
	// Now defaults to the real time.
	Now func() time.Time

	// For tests: more games, and less time between posts.
	skins        []*skin.Skin
	webhookPause time.Duration
}

// Arcade is an open arcade. Close it after Serve or Play returns.
type Arcade struct {
	backend  *backend.Backend
	services *backend.Services
	hostKey  ed25519.PrivateKey
	config   Config
	files    host.Files    // as they were at the start
	hook     *webhook.Hook // nil if there is none, as is club
	club     *club
	traffic  *server.Traffic
	panics   atomic.Int64
	log      *slog.Logger
	closers  []func() error // run last to first
	// databaseAway is set while a node cannot read what the others store.
	databaseAway atomic.Bool
	// halted ends Serve, with the reason why the arcade cannot go on.
	halted context.Context
	halt   context.CancelCauseFunc
}

// Open loads the levels, the host key and the stored runs.
func Open(ctx context.Context, config Config) (*Arcade, error) {
	a := &Arcade{log: cmp.Or(config.Log, slog.New(slog.DiscardHandler))}
	a.halted, a.halt = context.WithCancelCause(context.Background())
	a.traffic = server.NewTraffic(a.log)
	if config.Now == nil {
		config.Now = time.Now
	}
	if err := a.open(ctx, config); err != nil {
		return nil, errors.Join(err, a.Close())
	}
	return a, nil
}

func (a *Arcade) open(ctx context.Context, config Config) error {
	a.config = config
	a.files = a.readFiles(nil) // before the store, so that a mistake in a path leaves nothing behind
	if err := cmp.Or(a.files.KeysErr, a.files.LevelsErr); err != nil {
		return err
	}
	if config.AdminKeys != "" && len(a.files.Admins) == 0 {
		a.log.Warn("the file of admin keys has none", "file", config.AdminKeys)
	}
	a.logProblems(a.files.Problems)
	catalog, err := levels.Open()
	if err != nil {
		return err
	}
	if config.Webhook != "" {
		a.hook, err = webhook.NewHook(config.Webhook)
		if err != nil {
			return err
		}
	}
	db, err := a.openStore(ctx, config)
	if err != nil {
		return err
	}
	a.services = &backend.Services{
		Games: offered(config.skins), Catalog: catalog, Store: db, Search: search.NewPool(),
		Quotas: quota.NewLedger(config.Now), Machine: quota.NewMachine(), Now: config.Now, Log: a.log,
	}
	a.backend = backend.New(a.services)
	if err := a.load(ctx, db); err != nil {
		return err
	}
	return a.start(ctx, db, config)
}

// Backend returns the use cases, for a caller that needs neither SSH nor a terminal.
func (a *Arcade) Backend() *backend.Backend { return a.backend }

func (a *Arcade) logProblems(problems []levels.Problem) {
	for _, problem := range problems {
		message := "problem in a level file"
		if problem.Warning {
			message = "warning about a level file"
		}
		a.log.Warn(message, "file", problem.Path, "line", problem.Line, "cause", problem.Message)
	}
}

// onClose adds a closer that cannot fail.
func (a *Arcade) onClose(closer func()) {
	a.closers = append(a.closers, func() error { closer(); return nil })
}

// untilClose runs work in the background. Close cancels it, and waits for it.
func (a *Arcade) untilClose(ctx context.Context, work func(context.Context)) {
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	var worker sync.WaitGroup
	worker.Go(func() { work(ctx) })
	a.onClose(func() { stop(); worker.Wait() })
}

// everyMinute does a chore from now until Close.
func (a *Arcade) everyMinute(ctx context.Context, chore func(context.Context)) {
	a.untilClose(ctx, func(ctx context.Context) {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(time.Minute):
				chore(ctx)
			}
		}
	})
}

// whileSaving makes a chore sit out an outage of the store, and one turn more. So every node
// gets a minute to store the runs and rushes that it has held, which may be the winners.
func (a *Arcade) whileSaving(chore func(context.Context)) func(context.Context) {
	wasDelayed := false
	return func(ctx context.Context) {
		delayed := a.savingDelayed()
		if !delayed && !wasDelayed {
			chore(ctx)
		}
		wasDelayed = delayed
	}
}

// Close stores the positions and runs that are still waiting, and closes the store.
func (a *Arcade) Close() error {
	var err error
	for _, closer := range slices.Backward(a.closers) {
		err = errors.Join(err, closer())
	}
	a.closers = nil
	return err
}
