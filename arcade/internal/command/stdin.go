package command

import (
	"context"
	"errors"
	"fmt"
	"io"
)

const maxUpload = 256 << 10

// readStdin reads what is piped to a command.
func (env *Env) readStdin() ([]byte, error) { return env.readUpTo(maxUpload) }

func (env *Env) readUpTo(limit int) ([]byte, error) {
	if env.Screens != nil {
		// A raw terminal has no end of file, so this would wait for ever.
		return nil, errors.New("this command reads a file from stdin: run it without -t, and add < FILE")
	}
	// It is in memory as it came, as text and as moves, until the command ends.
	input := env.Share().Hold().Reader(env.Stdin, 3)
	var (
		data []byte
		err  error
		read = make(chan struct{})
	)
	go func() { // it ends with the channel, which closes when the command does
		defer close(read)
		data, err = io.ReadAll(io.LimitReader(input, int64(limit)+1))
	}()
	select {
	case <-read:
	case <-env.Ctx.Done():
	}
	switch {
	case env.Ctx.Err() != nil:
		return nil, context.Cause(env.Ctx)
	case err != nil:
		return nil, fmt.Errorf("read stdin: %w", err)
	case len(data) > limit:
		return nil, fmt.Errorf("the input is over the limit of %d KiB", limit>>10)
	case len(data) == 0:
		return nil, errors.New("stdin is empty; add < FILE to the ssh line")
	}
	return data, nil
}
