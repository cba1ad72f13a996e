package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// stdinPath stands for standard input in place of a file.
const stdinPath = "-"

// levelArg is the FILE and --level of a command that works on levels. Embed it.
type levelArg struct {
	File  string `arg:"" help:"A level file in any format, or - for standard input."`
	Level *int   `placeholder:"N" help:"The number of one level in the file, from 1."`
}

// selected returns the whole file, with its problems, or only the good level
// that --level names.
func (a levelArg) selected(env *environment) (*levelfile.File, error) {
	file, err := readLevels(env, a.File)
	if err != nil {
		return nil, a.errorAt(0, err.Error())
	}
	if a.Level == nil {
		return file, nil
	}
	entry, err := a.pick(file, *a.Level)
	if err != nil {
		return nil, err
	}
	file.Levels = []levelfile.Entry{entry}
	file.Problems = slices.DeleteFunc(file.Problems, func(p levelfile.Problem) bool { return p.Number != entry.Number })
	return file, nil
}

// one returns the level that --level names, or else the first, with a note on
// stderr if there are more.
func (a levelArg) one(env *environment) (levelfile.Entry, error) {
	file, err := a.selected(env)
	if err != nil {
		return levelfile.Entry{}, err
	}
	if a.Level != nil {
		return file.Levels[0], nil
	}
	entry, err := a.pick(file, 1)
	if count := lastNumber(file); err == nil && count > 1 {
		fmt.Fprintf(env.stderr, "arcade: using level 1 of %d; --level picks another\n", count)
	}
	return entry, err
}

func (a levelArg) pick(file *levelfile.File, number int) (levelfile.Entry, error) {
	if i := slices.IndexFunc(file.Levels, func(e levelfile.Entry) bool { return e.Number == number }); i >= 0 {
		return file.Levels[i], nil
	}
	for _, p := range file.Problems {
		if p.Number == number {
			return levelfile.Entry{}, a.errorAt(p.Line, fmt.Sprintf("level %d is refused: %s", number, p.Message))
		}
	}
	has := "only level 1"
	if count := lastNumber(file); count > 1 {
		has = fmt.Sprintf("levels 1 to %d", count)
	}
	return levelfile.Entry{}, a.errorAt(0, fmt.Sprintf("there is no level %d: the file has %s", number, has))
}

// reportProblems prints the problems of a file, and returns errReported if
// there are any.
func (a levelArg) reportProblems(env *environment, file *levelfile.File) error {
	for _, p := range file.Problems {
		fmt.Fprintln(env.stderr, located(a.File, p.Line, p.Message))
	}
	if len(file.Problems) > 0 {
		return errReported
	}
	return nil
}

func (a levelArg) errorAt(line int, message string) error {
	return errors.New(located(a.File, line, message))
}

// located returns "path:line: message", without the line if that is zero.
func located(path string, line int, message string) string {
	if path == stdinPath {
		path = "standard input"
	}
	return levels.Problem{Path: path, Line: line, Message: message}.String()
}

func lastNumber(file *levelfile.File) int {
	last := 0
	for _, e := range file.Levels {
		last = max(last, e.Number)
	}
	for _, p := range file.Problems {
		last = max(last, p.Number)
	}
	return last
}

// readLevels reads a file or standard input. Its error leaves out the path.
func readLevels(env *environment, path string) (*levelfile.File, error) {
	if path == stdinPath {
		data, err := readStdin(env)
		if err != nil {
			return nil, err
		}
		return levelfile.Read(data)
	}
	file, err := levelfile.ReadFile(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return file, err
}

// readStdin reads until the end, an interrupt, or one byte more than Read and
// ReadRoute accept.
func readStdin(env *environment) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = io.ReadAll(io.LimitReader(env.stdin, levelfile.MaxSize+1))
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-env.ctx.Done():
		return nil, errors.New("interrupted")
	}
}
