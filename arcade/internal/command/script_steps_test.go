package command_test

import (
	"context"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

func (s *site) win(_ bool, args []string) {
	client := s.connect(args[0])
	defer client.Leave()
	id, err := levels.ParseID(args[1])
	s.Check(err)
	game, err := client.Play(context.Background(), id)
	s.Check(err)
	defer game.Close()
	if len(args) == 2 {
		level := game.Level()
		route, _ := level.Game.NewSolver(level.Board).Solve(context.Background(), level.Board.Start(), false, 64<<20)
		args = append(args, route)
	}
	for _, letter := range args[2] { // as clicks, which take no time
		d, _ := grid.DirOf(letter)
		_, err := game.Do(play.Walk([]grid.Dir{d}))
		s.Check(err)
	}
	if game.Receipt() == nil {
		s.Fatalf("the route does not win")
	}
	s.Check(game.Receipt().Refusal)
	<-game.Receipt().Tried()
}

func (s *site) host(_ bool, args []string) {
	s.config.Levels = []string{s.MkAbs(args[0])}
	s.restart(false, nil)
}

func join(ts *testscript.TestScript, _ bool, args []string) {
	var file strings.Builder
	for _, name := range args[1:] {
		file.WriteString(ts.ReadFile(name))
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(file.String()), 0o600))
}

func keep(ts *testscript.TestScript, _ bool, args []string) {
	match := regexp.MustCompile(args[1]).FindString(ts.ReadFile("stdout"))
	if match == "" {
		ts.Fatalf("stdout has no %s", args[1])
	}
	ts.Setenv(args[0], match)
}

func write(ts *testscript.TestScript, _ bool, args []string) {
	var file strings.Builder
	times := 1
	for _, arg := range args[1:] {
		if n, err := strconv.Atoi(arg); err == nil {
			times = n
			continue
		}
		text, err := strconv.Unquote(`"` + arg + `"`)
		ts.Check(err)
		file.WriteString(strings.Repeat(text, times))
		times = 1
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(file.String()), 0o600))
}

func cut(ts *testscript.TestScript, _ bool, args []string) {
	bytes, err := strconv.Atoi(args[1])
	ts.Check(err)
	ts.Check(os.Truncate(ts.MkAbs(args[0]), int64(len(ts.ReadFile(args[0]))-bytes)))
}
