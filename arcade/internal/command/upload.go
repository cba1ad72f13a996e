package command

import (
	"fmt"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/levels/levelfile"
)

// readFlags are the flags of every command that reads a level file.
type readFlags struct {
	Encoding levelfile.Encoding `placeholder:"NAME" help:"The file's encoding, such as latin1 or gbk."`
	Walls    levelfile.Digit    `placeholder:"0|1" help:"Which digit of a matrix is the wall."`
}

type uploadCmd struct {
	Title []string `arg:"" help:"The level's title."`
	Level int      `placeholder:"N" help:"Which level, if the file has several."`
	Draft bool     `help:"Keep it as a draft, and do not publish it."`
	readFlags
}

func (c *uploadCmd) Run(env *Env) error {
	id, err := env.Upload(env.Ctx, backend.Upload{
		Title: env.text(c.Title), Read: env.readStdin, AsDraft: c.Draft, Warn: env.warn,
		Options: levelfile.Options{Encoding: c.Encoding, Walls: c.Walls, Only: c.Level},
	})
	if err != nil {
		return err
	}
	p, published := env.Publication(id)
	if why := words.Unlisted(p, env.Me()); published && why != "" {
		fmt.Fprintf(env.Stderr, "arcade: %s is %s; to check on it: %s published\n", id, why, env.SSHLine())
	}
	return env.printf("%s\n", id)
}

// keepTitle keeps a word such as the first of "-5 degrees" from being read as a flag, by a space
// that the title loses again. The only flag of upload with one hyphen is -h.
func keepTitle(words []word) []word {
	for i, w := range words {
		if words[0].value == "upload" && len(w.value) > 1 && w.value[0] == '-' && w.value[1] != '-' && w.typed != "-h" {
			words[i].value = " " + w.value
		}
	}
	return words
}

func (env *Env) warn(warnings []levelfile.Problem) {
	for _, warning := range warnings {
		fmt.Fprintf(env.Stderr, "arcade: warning: line %d: %s\n", warning.Line, printable(warning.Message))
	}
}
