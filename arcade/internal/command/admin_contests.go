package command

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/levels/levelfile"
)

type adminContestCmd struct {
	Create contestCreateCmd `cmd:"" help:"Make a contest of the levels on stdin."`
	Extend contestExtendCmd `cmd:"" help:"Put off a contest's end."`
	Cancel contestCancelCmd `cmd:"" help:"Remove a contest, with its levels and standings."`
}

type contestCreateCmd struct {
	Name   string `arg:"" help:"Its name, which its levels keep as a pack."`
	Starts string `required:"" placeholder:"TIME" help:"now, a wait (10m), or a time (YYYY-MM-DDT18:00+01:00)."`
	For    string `required:"" placeholder:"DURATION" help:"How long it lasts, such as 45m, 2h or 7d."`
	readFlags
}

func (c *contestCreateCmd) Run(env *Env) (err error) {
	wish := backend.NewContest{
		Name: c.Name, Read: env.readStdin, Warn: env.warn,
		Options: levelfile.Options{Encoding: c.Encoding, Walls: c.Walls},
	}
	wish.Starts, err = parseStart(c.Starts, env.Now())
	if err != nil {
		return err
	}
	wish.Length, err = parseLength(c.For)
	if err != nil {
		return err
	}
	made, list, err := env.admin.CreateContest(env.Ctx, wish)
	if err != nil {
		return err
	}
	return env.printf("The contest %s has %s, and runs from %s to %s: %s.\nTo enter:  %s -t contest %[1]s\n",
		made.Name, words.Count(len(list), "level"), made.Starts.Format(time.RFC3339), made.Ends.Format(time.RFC3339),
		words.ContestStatus(made, env.Now()), env.SSHLine())
}

// parseStart returns the zero Time for now. A time of day needs its zone, since the admin's may not be the server's.
func parseStart(text string, now time.Time) (time.Time, error) {
	if strings.EqualFold(text, "now") {
		return time.Time{}, nil
	}
	if wait, err := parseLength(text); err == nil {
		return now.Add(wait), nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04Z07:00"} {
		at, err := time.Parse(layout, strings.Replace(strings.ToUpper(text), " ", "T", 1))
		if err == nil && !at.IsZero() {
			return at, nil
		}
	}
	return time.Time{}, fmt.Errorf("--starts takes now, a wait such as 10m, or a time with its zone such as %s, not %q",
		now.UTC().Add(time.Hour).Truncate(time.Hour).Format(time.RFC3339), text)
}

type contestExtendCmd struct {
	contestArg
	By string `required:"" placeholder:"DURATION" help:"How much longer, such as 10m."`
}

func (c *contestExtendCmd) Run(env *Env) error {
	by, err := parseLength(c.By)
	if err != nil {
		return fmt.Errorf("--by takes a time such as 10m, 2h or 1d, not %q", c.By)
	}
	extended, err := env.admin.ExtendContest(env.Ctx, c.Name, by)
	if err != nil {
		return err
	}
	return env.printf("The contest %s now ends at %s: %s.\n",
		extended.Name, extended.Ends.Format(time.RFC3339), words.ContestStatus(extended, env.Now()))
}

type contestCancelCmd struct {
	contestArg
	Final bool `help:"Remove it even if it is over."`
}

func (c *contestCancelCmd) Run(env *Env) error {
	cancelled, err := env.admin.CancelContest(env.Ctx, c.Name, c.Final)
	if errors.Is(err, contest.ErrOver) {
		return fmt.Errorf("%w; --final removes it even so, with its results and its pack", err)
	}
	return env.confirm(err, "The contest %s is cancelled.\n", cancelled.Name)
}
