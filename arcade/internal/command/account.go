package command

import (
	"errors"
	"fmt"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/words"
)

// errGuest refuses what would be gone as soon as the command ends.
var errGuest = errors.New("without an SSH key you are a new guest on every connection; make a key with " +
	backend.MakeKey + ", and try again")

type whoamiCmd struct{ jsonFlag }

func (c *whoamiCmd) Run(env *Env) error {
	me := env.Me()
	if c.JSON {
		return env.printJSON(struct {
			Name       string `json:"name"`
			Guest      bool   `json:"guest"`
			Keys       int    `json:"keys"`
			Hidden     bool   `json:"hidden,omitempty"`
			NameLocked bool   `json:"name_locked,omitempty"`
		}{me.Name, me.Guest, me.Keys, me.Hidden, me.NameLocked})
	}
	return env.printf("%s\n", me.Label())
}

type nameCmd struct {
	New string `arg:"" help:"2 to 16 letters, digits, - and _."`
}

func (c *nameCmd) Run(env *Env) error {
	if !env.Me().CanReturn() {
		return errGuest
	}
	err := env.Rename(env.Ctx, c.New)
	return env.confirm(err, "You are now %s.\n", c.New)
}

type linkCmd struct {
	Code string `arg:"" optional:"" help:"A link code of yours, or your return code. Without one, makes a link code."`
}

func (c *linkCmd) Run(env *Env) error {
	if !env.Me().CanReturn() {
		return errGuest
	}
	if c.Code != "" {
		if err := env.Redeem(env.Ctx, c.Code); err != nil {
			return err
		}
		me := env.Me()
		if me.Guest {
			return env.printf("Linked. You are %s.\n", me.Label())
		}
		return env.printf("Linked. You are %s, with %s.\n", me.Name, words.Count(me.Keys, "key"))
	}
	code, err := env.NewLink(env.Ctx)
	if err != nil {
		return err
	}
	how := "run this with your other key, or enter the code in a guest's settings:"
	if env.Me().Guest {
		how = "make a key, unless you have one, and link it:\n  " + backend.MakeKey
	}
	return env.printf("%s\n\nWithin %.0f minutes, %s\n  %s link %s\n"+
		"Whoever uses the code shares your account, so show it to nobody.\n",
		code, player.LinkLifetime.Minutes(), how, env.SSHLine(), code)
}

type exportCmd struct{ jsonFlag }

func (*exportCmd) Run(env *Env) error {
	if !env.Me().CanReturn() {
		return errGuest
	}
	return env.Export(env.Ctx, env.Stdout)
}

type deleteCmd struct {
	Name string `arg:"" optional:"" help:"Your name, to confirm."`
}

func (c *deleteCmd) Run(env *Env) error {
	me := env.Me()
	switch {
	case !me.CanReturn():
		return errGuest
	case c.Name != me.Name:
		return fmt.Errorf("this deletes your runs, drafts and published levels for good, and export keeps a copy; "+
			"to go ahead: %s delete %s", env.asMe(), me.Name)
	}
	if err := env.DeleteMe(env.Ctx); err != nil {
		return err
	}
	if me.Guest {
		return env.printf("%s is deleted, and the return code with it.\n", me.Name)
	}
	if me.Restrictions != (player.Restrictions{}) {
		return env.printf("%s is deleted. What an admin has hidden or locked stays so for your key.\n", me.Name)
	}
	return env.printf("%s is deleted. Your key starts afresh at its next visit.\n", me.Name)
}
