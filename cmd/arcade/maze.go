package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/maze/routes"
)

type mazeCmd struct {
	New   mazeNewCmd   `cmd:"" help:"Print a random maze with at least two routes."`
	Paths mazePathsCmd `cmd:"" help:"Show a maze's shortest route, count its routes and list the first ones."`
}

type mazeNewCmd struct {
	Width  int      `default:"39" help:"Width in tiles, outer wall included (5 to 255)."`
	Height int      `default:"21" help:"Height in tiles, outer wall included (5 to 255)."`
	Seed   *uint64  `help:"The same seed and size give the same maze. Without it, a random seed is named on stderr."`
	With   []string `placeholder:"dark,cheese,cat" help:"Make it dark, or add cheese or a cat: any of them."`
}

func (c *mazeNewCmd) Validate() error {
	_, err := maze.KindOf(c.With...)
	return err
}

func (c *mazeNewCmd) Run(env *environment) error {
	seed := rand.Uint64N(1e9) // short enough to retype
	if c.Seed != nil {
		seed = *c.Seed
	}
	kind, err := maze.KindOf(c.With...)
	if err != nil {
		return err
	}
	level, err := maze.GenerateKind(c.Width, c.Height, seed, kind)
	if err != nil {
		return err
	}
	if c.Seed == nil {
		fmt.Fprintln(env.stderr, "seed", seed)
	}
	_, err = io.WriteString(env.stdout, level.Text())
	return err
}

type mazePathsCmd struct {
	levelArg
	List        uint          `default:"10" placeholder:"N" help:"List the first N routes, short ones first (default: ${default})."`
	Coordinates bool          `help:"List the squares of the shortest route, counting rows and columns from 1."`
	Time        time.Duration `default:"5s" help:"Settle for a lower bound after counting this long."`
	JSON        bool          `help:"Print JSON."`
}

// pathsReport is all of the answer but the list of routes, which is streamed
// because it can be larger than memory.
type pathsReport struct {
	Shortest    *int         `json:"shortest"`
	Route       string       `json:"route"`
	Coordinates []mazeSquare `json:"coordinates,omitzero"`
	Count       string       `json:"count"`
	Exact       bool         `json:"exact"`
	// OnlyShortest is set if the count and the list have only the shortest routes.
	OnlyShortest bool `json:"only_shortest,omitempty"`
}

type mazeSquare struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

func (c *mazePathsCmd) Validate() error {
	if c.Time <= 0 {
		return errNoTime
	}
	return nil
}

func (c *mazePathsCmd) Run(env *environment) error {
	entry, err := c.one(env)
	if err != nil {
		return err
	}
	level, isMaze := entry.Level.(*maze.Level)
	if !isMaze {
		return c.errorAt(entry.Line, fmt.Sprintf("level %d is a %s level, not a maze", entry.Number, entry.Level.Rules().Name))
	}
	total := c.count(env, level)
	if env.ctx.Err() != nil {
		return errors.New("interrupted while counting routes")
	}
	report := pathsReport{Count: total.Routes.String(), Exact: total.Exact, OnlyShortest: routes.OnlyShortest(level)}
	if route, solvable := level.Shortest(); solvable {
		report.Shortest, report.Route = new(len(route)), route
	}
	if c.Coordinates {
		report.Coordinates = squaresAlong(level, report.Route)
	}
	write := c.writeText
	if c.JSON {
		write = c.writeJSON
	}
	out := bufio.NewWriter(env.stdout)
	if err := write(env.ctx, out, level, report); err != nil {
		return err
	}
	return out.Flush()
}

func (c *mazePathsCmd) count(env *environment, level *maze.Level) routes.Total {
	ctx, cancel := context.WithTimeout(env.ctx, c.Time)
	defer cancel()
	defer env.progress("Counting routes", c.Time).stop()
	return routes.Count(ctx, level, routes.Options{})
}

// listRoutes hands the first routes, numbered from 1, to write.
func (c *mazePathsCmd) listRoutes(ctx context.Context, level *maze.Level, write func(number uint, route string) error) error {
	lister := routes.NewLister(level)
	for i := range c.List {
		if ctx.Err() != nil {
			return errors.New("interrupted while listing routes")
		}
		route, ok := lister.Next()
		if !ok {
			break
		}
		if err := write(i+1, route); err != nil {
			return err
		}
	}
	return nil
}

func (c *mazePathsCmd) writeJSON(ctx context.Context, out io.Writer, level *maze.Level, report pathsReport) error {
	object, err := json.Marshal(report)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, `%s,"routes":[`, bytes.TrimSuffix(object, []byte("}")))
	separator := ""
	err = c.listRoutes(ctx, level, func(_ uint, route string) error {
		_, err := fmt.Fprintf(out, "%s%q", separator, route)
		separator = ","
		return err
	})
	fmt.Fprintln(out, "]}")
	return err
}

func (c *mazePathsCmd) writeText(ctx context.Context, out io.Writer, level *maze.Level, report pathsReport) error {
	fmt.Fprintln(out, drawRoute(level, report.Route))
	if report.Shortest == nil {
		why := "the mouse cannot reach the granary"
		if report.OnlyShortest {
			why = "there is " + level.NoRoute()
		}
		fmt.Fprintf(out, "Routes:   0 (%s)\n", why)
		return nil
	}
	fmt.Fprintf(out, "Shortest: %s, %s\n", quantity(*report.Shortest, "step", "steps"), report.Route)
	if c.Coordinates {
		fmt.Fprint(out, "Squares:  (row,column)")
		for _, square := range report.Coordinates {
			fmt.Fprintf(out, " (%d,%d)", square.Row, square.Column)
		}
		fmt.Fprintln(out)
	}
	if report.Exact {
		fmt.Fprintln(out, "Routes:  ", report.Count)
	} else {
		fmt.Fprintf(out, "Routes:   at least %s\n", report.Count)
		fmt.Fprintln(out, "          (a lower bound: there are too many to count in the time and memory allowed)")
	}
	if report.OnlyShortest {
		fmt.Fprintln(out, "          (with cheese or a cat, only the shortest routes are counted)")
	}
	return c.listRoutes(ctx, level, func(number uint, route string) error {
		if number == 1 {
			fmt.Fprintln(out, "\n    #  STEPS  ROUTE")
		}
		_, err := fmt.Fprintf(out, "%5d  %5d  %s\n", number, len(route), route)
		return err
	})
}

// squaresAlong returns the squares of a route, both ends included.
func squaresAlong(level *maze.Level, route string) []mazeSquare {
	if route == "" {
		return []mazeSquare{}
	}
	at := level.Mouse()
	squares := []mazeSquare{{at.Y + 1, at.X + 1}}
	for _, letter := range route {
		d, _ := grid.DirOf(letter)
		at = at.Step(d)
		squares = append(squares, mazeSquare{at.Y + 1, at.X + 1})
	}
	return squares
}

// drawRoute returns the board with an arrow on each free square of a route, the way that it first leaves it.
func drawRoute(level *maze.Level, route string) string {
	_, height := level.Size()
	rows := bytes.Fields([]byte(level.Text()))
	rows = rows[len(rows)-height:] // without the Time and Dark lines
	for i, square := range squaresAlong(level, route) {
		if i < len(route) && rows[square.Row-1][square.Column-1] == '.' {
			rows[square.Row-1][square.Column-1] = "^>v<"[strings.IndexByte("urdl", route[i])]
		}
	}
	return string(bytes.Join(rows, []byte("\n"))) + "\n"
}
