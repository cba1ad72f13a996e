package command

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/kong"
)

// commands describes the grammar. It is only read.
var commands = sync.OnceValue(func() []*kong.Node { return kong.Must(new(grammar)).Model.Children })

func findCommand(name string) (*kong.Node, error) {
	i := slices.IndexFunc(commands(), func(command *kong.Node) bool { return command.Name == name })
	if i < 0 {
		return nil, usageError{fmt.Errorf("%w %q", errNoCommand, name)}
	}
	return commands()[i], nil
}

// newParser returns a parser of one command. One of all would make most of the garbage that a connection does.
func newParser(command *kong.Node, sshLine string, options ...kong.Option) *kong.Kong {
	return kong.Must(new(struct{}), append(options, kong.Name(sshLine), kong.ConfigureHelp(kong.HelpOptions{WrapUpperBound: 80}),
		kong.DynamicCommand(command.Name, command.Help, "", reflect.New(command.Target.Type()).Interface()))...)
}

func writeSummary(w io.Writer, sshLine string) {
	var text strings.Builder
	fmt.Fprintf(&text, "\nSSH Arcade. To play:  %s\nOr add a command (each has --help; lists take --json):\n\n", sshLine)
	for _, command := range commands() {
		usage := []string{command.Name}
		for _, argument := range command.Positional {
			usage = append(usage, strings.NewReplacer("<", "", ">", "", " ...", "").Replace(strings.ToUpper(argument.Summary())))
		}
		const column = 16
		line := strings.Join(usage, " ")
		if len(line) > column {
			line += "\n" + strings.Repeat(" ", 2+column)
		}
		fmt.Fprintf(&text, "  %-*s %s\n", column, line, command.Help)
	}
	io.WriteString(w, text.String()) //nolint:errcheck // nobody is left to tell
}

type helpCmd struct {
	Command string `arg:"" optional:"" help:"A command."`
}

func (c *helpCmd) Run(env *Env) error {
	if c.Command == "" {
		writeSummary(env.Stdout, env.SSHLine())
		return nil
	}
	if _, err := findCommand(c.Command); err != nil {
		return err
	}
	return run(env, c.Command+" --help")
}
