package command

import (
	"fmt"
	"strings"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/words"
)

// The name fits the narrowest lobby, and the welcome two rows of an ordinary one.
const maxArcadeName, maxWelcome = 40, 140

type adminSetCmd struct {
	Name    adminSetNameCmd    `cmd:"" help:"Name the arcade."`
	Welcome adminSetWelcomeCmd `cmd:"" help:"Set the text under the lobby's title."`
}

// settingArgs are those of a setting that is free text.
type settingArgs struct {
	Text  []string `arg:"" optional:"" passthrough:"partial" help:"Plain text. Leave it out to see the present one."`
	Reset bool     `help:"Go back to the default."`
}

func (c *settingArgs) set(env *Env, setting host.Setting, most int) error {
	text := printable(env.text(c.Text))
	switch {
	case c.Reset && len(c.Text) > 0:
		return misused(adminName, fmt.Errorf("give a %s or --reset, not both", setting))
	case canvas.Width(text) > most:
		return fmt.Errorf("the %s has at most %d characters, and that has %d", setting, most, canvas.Width(text))
	case c.Reset || len(c.Text) > 0:
		if err := env.admin.Set(env.Ctx, setting, text); err != nil {
			return err
		}
	}
	value, welcome := env.Identity()
	if setting == host.Welcome {
		value = welcome
	}
	if value == "" {
		return env.printf("There is no %s.\n", setting)
	}
	return env.printf("The %s is: %s\n", setting, value)
}

type adminSetNameCmd struct{ settingArgs }

func (c *adminSetNameCmd) Run(env *Env) error { return c.set(env, host.Name, maxArcadeName) }

type adminSetWelcomeCmd struct{ settingArgs }

func (c *adminSetWelcomeCmd) Run(env *Env) error { return c.set(env, host.Welcome, maxWelcome) }

type skipBadFlag struct {
	SkipBad bool `help:"Leave out the levels that cannot be read, and take the rest."`
}

type adminReloadCmd struct{ skipBadFlag }

func (c *adminReloadCmd) Run(env *Env) error {
	files, err := env.admin.Reload(env.Ctx, c.SkipBad)
	env.printProblems(files.Problems)
	if err != nil {
		return err
	}
	count := 0
	for _, shelf := range files.Shelves {
		count += len(shelf.Levels)
	}
	return env.printf("Reloaded %s in %s, and %s.\n", words.Count(count, "level"),
		words.Count(len(files.Shelves), "pack"), words.Count(len(files.Admins), "admin key"))
}

type packArg struct {
	Name string `arg:"" help:"A pack's name, such as week1."`
}

// name is in lower case, as in the name of a level.
func (a packArg) name() string { return strings.ToLower(a.Name) }
