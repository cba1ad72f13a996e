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

// readFlags are the flags of every command that reads level files. Embed it.
type readFlags struct {
	Encoding levelfile.Encoding `placeholder:"NAME" help:"Encoding of level files, such as latin1 or gbk."`
	Walls    levelfile.Digit    `placeholder:"0|1" help:"Which digit of a matrix is the wall."`
}

func (f readFlags) options() levelfile.Options {
	return levelfile.Options{Encoding: f.Encoding, Walls: f.Walls}
}

// levelArg is the FILE and --level of a command that works on levels. Embed it.
type levelArg struct {
	File  string `arg:"" help:"A level file in any format, or - for standard input."`
	Level *int   `placeholder:"N" help:"The number of one level in the file, from 1."`
	readFlags
}

// selected returns the whole file, with its problems, or only the good level
// that --level names. It prints the warnings.
func (a levelArg) selected(env *environment) (*levelfile.File, error) {
	file, err := a.readLevels(env, a.File)
	if err != nil {
		return nil, a.errorAt(0, err.Error())
	}
	if a.Level == nil {
		warn(env, a.File, file.WarningsFor(file.Levels...))
		return file, nil
	}
	entry, err := a.pick(env, file, *a.Level)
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
	file, err := a.readLevels(env, a.File)
	if err != nil {
		return levelfile.Entry{}, a.errorAt(0, err.Error())
	}
	if a.Level != nil {
		return a.pick(env, file, *a.Level)
	}
	entry, err := a.pick(env, file, 1)
	if err == nil && file.Count > 1 {
		fmt.Fprintf(env.stderr, "arcade: using level 1 of %d; --level picks another\n", file.Count)
	}
	return entry, err
}

// pick returns a level, and prints the warnings that bear on it.
func (a levelArg) pick(env *environment, file *levelfile.File, number int) (levelfile.Entry, error) {
	if i := slices.IndexFunc(file.Levels, func(e levelfile.Entry) bool { return e.Number == number }); i >= 0 {
		warn(env, a.File, file.WarningsFor(file.Levels[i]))
		return file.Levels[i], nil
	}
	warn(env, a.File, file.Warnings)
	for _, p := range file.Problems {
		if p.Number == number {
			return levelfile.Entry{}, a.errorAt(p.Line, fmt.Sprintf("level %d is refused: %s", number, p.Message))
		}
	}
	has := "only level 1"
	if file.Count > 1 {
		has = fmt.Sprintf("levels 1 to %d", file.Count)
	}
	return levelfile.Entry{}, a.errorAt(0, fmt.Sprintf("there is no level %d: the file has %s", number, has))
}

// reportProblems prints the problems of a file, and returns errReported if
// there are any.
func (a levelArg) reportProblems(env *environment, file *levelfile.File) (err error) {
	for _, p := range file.Problems {
		fmt.Fprintln(env.stderr, located(a.File, p.Line, p.Message))
		err = errReported
	}
	return err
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

func warn(env *environment, path string, warnings []levelfile.Problem) {
	for _, w := range warnings {
		fmt.Fprintln(env.stderr, located(path, w.Line, "warning: "+w.Message))
	}
}

// readLevels reads a file or standard input. Its error leaves out the path.
func (f readFlags) readLevels(env *environment, path string) (*levelfile.File, error) {
	if path == stdinPath {
		data, err := readStdin(env)
		if err != nil {
			return nil, err
		}
		return f.options().Read(data)
	}
	file, err := f.options().ReadFile(path)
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
