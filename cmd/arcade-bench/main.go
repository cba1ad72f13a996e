// Command arcade-bench measures the arcade under load, beside two baselines. It
// starts every server itself, on loopback, and cannot be aimed at any other.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Scenarios []string      `arg:"" optional:"" enum:"${scenarios}" help:"Any of ${scenarios}. Default: all."`
	Time      time.Duration `default:"16s" help:"Length of each measurement."`
	Scale     float64       `default:"1" help:"Multiplies every number of clients."`
	Arcade    string        `type:"existingfile" placeholder:"FILE" help:"The arcade program. Default: build it from the module in this folder."`
	Against   string        `type:"existingfile" placeholder:"FILE" help:"Another build, to measure beside it in table and the crowds."`
	SSH       string        `default:"ssh" placeholder:"FILE" help:"An OpenSSH client, 9.5 or later, for the chaff scenario."`
	MemoryCap int           `default:"1024" placeholder:"MIB" help:"For worst, siege and full. 0 lifts it."`
	Tactics   []string      `enum:"${tactics}" placeholder:"NAME" help:"Only these rows of worst: ${tactics}."`
}

// bench is one run of the program.
type bench struct {
	options
	out       io.Writer
	scratch   string // a folder that is removed afterwards
	cores     cores
	community *community // made when first needed
}

type scenario struct {
	name string
	run  func(*bench, context.Context) error
}

var scenarios = []scenario{
	{"table", (*bench).table},
	{"thousands", (*bench).thousands},
	{"clocks", (*bench).clocks},
	{"mice", (*bench).mice},
	{"races", (*bench).races},
	{"rushes", (*bench).rushes},
	{"spectators", (*bench).spectators},
	{"lobby", (*bench).lobby},
	{"viewers", (*bench).viewers},
	{"chaff", (*bench).chaff},
	{"nuisance", (*bench).nuisance},
	{"worst", (*bench).worst},
	{"siege", (*bench).siege},
	{"full", (*bench).full},
}

func main() {
	serveBaselineIfAsked()
	var names []string
	for _, s := range scenarios {
		names = append(names, s.name)
	}
	var chosen options
	lists := kong.Vars{"scenarios": strings.Join(names, ", "), "tactics": strings.Join(tacticNames(), ", ")}
	parsed := kong.Parse(&chosen, kong.Name("arcade-bench"), lists,
		kong.Description("Measure the arcade under load, on loopback."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, chosen, os.Stdout)
	stop()
	parsed.FatalIfErrorf(err)
}

// newBench builds the arcade if need be, in a scratch folder that the caller removes.
func newBench(ctx context.Context, chosen options, out io.Writer, scratch string) (b *bench, err error) {
	if chosen.Time <= 0 || chosen.Scale <= 0 || chosen.MemoryCap < 0 {
		return nil, errors.New("--time and --scale must be above zero, and --memory-cap cannot be below")
	}
	b = &bench{options: chosen, out: out, scratch: scratch}
	if b.Arcade == "" {
		b.Arcade = filepath.Join(b.scratch, "arcade")
		said, err := exec.CommandContext(ctx, "go", "build", "-o", b.Arcade, "ssh-arcade/cmd/arcade").CombinedOutput()
		if err != nil {
			return nil, fmt.Errorf("build the arcade: %w: %s", err, said)
		}
	}
	b.cores, err = claimCores()
	return b, err
}

func run(ctx context.Context, chosen options, out io.Writer) error {
	scratch, err := os.MkdirTemp("", "arcade-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b, err := newBench(ctx, chosen, out, scratch)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Server on core %d, clients on core %d; %v a measurement.\n", b.cores.server, b.cores.clients, b.Time)
	for _, s := range scenarios {
		if len(b.Scenarios) > 0 && !slices.Contains(b.Scenarios, s.name) {
			continue
		}
		fmt.Fprintf(out, "\n%s: ", s.name)
		if err := s.run(b, ctx); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}

// scaled applies --scale to a number of clients.
func (b *bench) scaled(count int) int { return max(int(float64(count)*b.Scale), 1) }

// pause waits, and reports whether ctx is still live.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
