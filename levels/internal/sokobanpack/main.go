// Command sokobanpack writes a built-in Sokoban pack to standard output:
//
//	go run ./levels/internal/sokobanpack stockroom > levels/packs/stockroom.txt
//
// Given a range of seeds, it writes candidates for the pack instead, with their
// figures as titles:
//
//	go run ./levels/internal/sokobanpack stockroom 1 100
//
// Scores are kept by a level's content, so a changed level starts a new board.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
)

func main() {
	if err := run(context.Background(), os.Stdout, os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "sokobanpack:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, w io.Writer, args []string) error {
	if len(args) != 1 && len(args) != 3 {
		return errors.New("usage: sokobanpack PACK [FIRST-SEED LAST-SEED]")
	}
	i := slices.IndexFunc(packs, func(p pack) bool { return p.name == args[0] })
	if i < 0 {
		return fmt.Errorf("there is no pack %q", args[0])
	}
	if len(args) == 1 {
		recipes, err := packs[i].recipes()
		if err != nil {
			return err
		}
		return packs[i].write(ctx, w, recipes)
	}
	first, firstErr := strconv.ParseUint(args[1], 10, 32)
	last, lastErr := strconv.ParseUint(args[2], 10, 32)
	if err := errors.Join(firstErr, lastErr); err != nil {
		return err
	}
	return survey(ctx, w, packs[i].grade, first, last)
}
