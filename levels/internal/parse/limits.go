package parse

import (
	"errors"
	"fmt"
	"io"
	"os"

	"ssh-arcade/games/grid"
)

const (
	// MaxFileSize is the size of the largest level file, in bytes.
	MaxFileSize = 16 << 20

	maxLevels = 20_000
	// maxPacked is the most that a packed board of legal size expands to.
	maxPacked = grid.MaxSide * (grid.MaxSide + 1)
)

var (
	errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileSize>>20)
	errTooMany  = errors.New("the file has more than the limit of 20,000 levels")
)

// budget bounds the squares and moves that a file unpacks to. Without it, a few
// kilobytes of counts, each within its own limit, could fill the memory.
type budget struct {
	limit, spent int64
	// searched counts the positions that it took to find the pars of mazes.
	searched int
}

// maxSearched is a few seconds of work.
const maxSearched = 10_000_000

func budgetFor(fileSize int, options Options) budget {
	if options.Only != 0 {
		const routes = 2 // of the greatest length; of shorter ones, many more
		return budget{limit: 2*maxPacked + routes*int64(options.MaxMoves)}
	}
	return budget{limit: 8_000_000 + 4*int64(fileSize)}
}

// spend reports whether there was room for n more squares or moves.
func (b *budget) spend(n int) bool {
	b.spent += int64(n)
	return b.spent <= b.limit
}

func (b *budget) check() error {
	if b.searched > maxSearched {
		return errors.New("the file's mazes with cheese or a cat take too long to prove; split it")
	}
	if b.spent > b.limit {
		return fmt.Errorf("the file unpacks to more than its limit of %s squares and moves", withCommas(int(b.limit)))
	}
	return nil
}

// withCommas writes a number in groups of three digits.
func withCommas(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}

// ReadFile returns the bytes of a file that is within the size limit.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > MaxFileSize {
		return nil, errTooLarge
	}
	// A pipe has no size to check beforehand.
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if len(data) > MaxFileSize {
		return nil, errTooLarge
	}
	return data, err
}
