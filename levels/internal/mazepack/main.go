// Command mazepack writes a built-in pack of mazes to standard output:
//
//	go run ./levels/internal/mazepack dairy > levels/packs/dairy.txt
//
// Given a number of seeds too, it tries that many for each level of the pack, or
// for the levels whose numbers follow, and lists the best:
//
//	go run ./levels/internal/mazepack dairy 1000 3 4
//
// Scores are kept by a level's content, so a changed maze starts a new board.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
)

// A pack is a graded series of mazes. Its first level teaches what is new.
type pack struct {
	name, title, about string
	recipes            []recipe
}

var packs = []pack{hedgerow, dairy, cellar, tomcat, midnight}

func main() {
	err := run(os.Stdout, os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "mazepack:", err)
		os.Exit(1)
	}
}

func run(out io.Writer, args []string) error {
	if len(args) == 0 {
		return errors.New("usage: mazepack PACK [SEEDS [LEVEL...]]")
	}
	if len(args) == 1 && args[0] == "maze" {
		return writeRandomPack(out)
	}
	i := slices.IndexFunc(packs, func(p pack) bool { return p.name == args[0] })
	if i < 0 {
		return fmt.Errorf("there are no recipes for a pack %q", args[0])
	}
	var numbers []int
	for _, arg := range args[1:] {
		n, err := strconv.Atoi(arg)
		if err != nil || n < 1 {
			return fmt.Errorf("%q is not a number from 1 up", arg)
		}
		numbers = append(numbers, n)
	}
	if len(numbers) == 0 {
		return packs[i].write(out)
	}
	return packs[i].survey(out, numbers[0], numbers[1:])
}

func (p pack) write(out io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "Title: %s\nAuthor: SSH Arcade\nDescription: %s\n", p.title, p.about)
	for _, r := range p.recipes {
		c, err := r.try(r.seed)
		if err != nil {
			return fmt.Errorf("%s: %w", r.title, err)
		}
		fmt.Fprintf(&text, "\nTitle: %s\n%s", r.title, c.level.Text())
	}
	_, err := io.WriteString(out, text.String())
	return err
}
