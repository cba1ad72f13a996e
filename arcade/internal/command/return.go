package command

import (
	"errors"
	"strings"
)

const returnName = "return"

var errNoReturnCode = errors.New("add your return code; a guest gets one after a win, or in the settings")

type returnCmd struct {
	Code    string   `arg:"" optional:"" help:"The return code that you got as a guest."`
	Command []string `arg:"" optional:"" passthrough:"" help:"What to run as that guest. Without it, the lobby."`
}

func (c *returnCmd) Run(env *Env) error {
	if c.Code == "" {
		return errNoReturnCode
	}
	if env.Me().HasReturnCode {
		return errors.New("one return code is enough")
	}
	if err := env.Return(env.Ctx, c.Code); err != nil {
		return err
	}
	if len(c.Command) == 0 && env.Screens == nil {
		return env.printf("That is the code of %s. To play, add -t to the ssh line; or add a command after the code.\n",
			env.Me().Label())
	}
	words := make([]string, len(c.Command))
	for i, word := range c.Command {
		words[i] = word
		if strings.ContainsAny(word, " \t\n'\"\\") {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return run(env, strings.Join(words, " "))
}

// asMe is the start of an ssh line that runs a command as the connected player.
func (env *Env) asMe() string {
	if env.Me().Guest {
		return env.SSHLine() + " " + returnName + " CODE"
	}
	return env.SSHLine()
}
