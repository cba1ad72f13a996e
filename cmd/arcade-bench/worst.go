package main

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

const (
	connectionsAnAddress = 64
	// siegeAddresses fill all of a server's 2,000 places but those that bystanders and newcomers need.
	siegeAddresses = 30
	// oneAddressMiB is the most that one address may add to the server's memory.
	oneAddressMiB = 150

	allTactics = "all"
	// turnLength is how long a connection keeps to one tactic when it has several.
	turnLength = 20 * time.Second
	// maxVisits bounds what one of a raid's connections does, however long the raid is.
	maxVisits = 10_000
	// retryWait follows a refusal. With 64 connections, it still uses up an address's rate.
	retryWait = time.Second
	// vanguard is how many connections get a tactic's head start.
	vanguard, vanguardLead = 3, 5 * time.Second
)

// tactic is one way to make the server hold, compute or store.
type tactic struct {
	name string
	// visit makes one connection, and returns when it has no more to do or ctx ends.
	visit func(v *visit, ctx context.Context) error
	// lengths is how many measurements' time it needs to do its worst.
	lengths int
	// headStart lets a few connections go first. All at once, they would use up
	// their address's memory on the first screen, and none would get further.
	headStart bool
}

var tactics = []tactic{
	{name: "oversize", visit: (*visit).submitOversize, lengths: 1},
	{name: "submits", visit: (*visit).submitLongest, lengths: 1},
	{name: "uploads", visit: (*visit).upload, lengths: 1},
	{name: "unpacking", visit: (*visit).uploadPacked, lengths: 1},
	{name: "unfinished", visit: (*visit).leaveUnfinished, lengths: 1},
	{name: "exports", visit: (*visit).leaveExportUnread, lengths: 1},
	{name: "listings", visit: (*visit).leaveListingUnread, lengths: 1},
	{name: "unread", visit: (*visit).sendUnreadInput, lengths: 7},
	{name: "players", visit: (*visit).makePlayer, lengths: 1},
	{name: "wins", visit: (*visit).winOverAndOver, lengths: 1},
	{name: "windows", visit: (*visit).resizeLargest, lengths: 1},
	{name: "lists", visit: (*visit).keepOldList, lengths: 1},
	{name: "replays", visit: (*visit).replayLongRun, lengths: 1},
	{name: "pastes", visit: (*visit).pasteLongRoutes, lengths: 1},
	{name: "guests", visit: (*visit).hoardAsGuest, lengths: 2},
	{name: "positions", visit: (*visit).hoardPositions, lengths: 2},
	{name: "boxes", visit: (*visit).pushAmongBoxes, lengths: 1},
	{name: "undoing", visit: (*visit).undoLongRoute, lengths: 1},
	{name: "hints", visit: (*visit).askForHints, lengths: 1},
	{name: "routes", visit: (*visit).listRoutes, lengths: 1, headStart: true},
	{name: "mazes", visit: (*visit).openRandomMazes, lengths: 1},
	{name: "editor", visit: (*visit).editLargest, lengths: 1, headStart: true},
	{name: "stacks", visit: (*visit).stackScreens, lengths: 2, headStart: true},
	{name: "races", visit: (*visit).abandonRace, lengths: 1},
}

func tacticNames() (names []string) {
	for _, t := range tactics {
		names = append(names, t.name)
	}
	return append(names, allTactics)
}

// raid is hostile clients at work on one server.
type raid struct {
	*server
	levels *community
	// regular is a key that all connections share, so that one player's data piles up.
	regular gossh.Signer
	// serial numbers the visits. landed counts the times that one got what it came for.
	serial, landed atomic.Int64
}

// visit is one connection of a raid.
type visit struct {
	*raid
	address, number int
}

// start sets a number of connections going at each of some addresses, until ctx ends.
func (r *raid) start(ctx context.Context, s *server, levels *community, addresses, connections int, plan []tactic) {
	r.server, r.levels, r.regular = s, levels, newPlayer(0).key
	for i := range addresses * connections {
		go func() {
			if plan[0].headStart && i%connections >= vanguard {
				pause(ctx, vanguardLead)
			}
			for turn := 0; turn < maxVisits && ctx.Err() == nil; turn++ {
				if r.visitOnce(ctx, 1+i/connections, plan[(i+turn)%len(plan)], len(plan) > 1) != nil {
					pause(ctx, retryWait)
				}
			}
		}()
	}
}

func (r *raid) visitOnce(ctx context.Context, address int, t tactic, inTurns bool) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	if inTurns {
		defer time.AfterFunc(turnLength, hangUp).Stop()
	}
	return t.visit(&visit{r, address, int(r.serial.Add(1))}, ctx)
}

// worst gives each tactic a server of its own, and then uses them all on one.
func (b *bench) worst(ctx context.Context) error {
	fmt.Fprintf(b.out, "%d connections from one address, which may add %d MiB; %s\n",
		b.scaled(connectionsAnAddress), oneAddressMiB, b.capText())
	b.printTrialHeading()
	for i, name := range tacticNames() {
		if len(b.Tactics) > 0 && !slices.Contains(b.Tactics, name) {
			continue
		}
		plan, length := tactics, b.Time*mixedLengths
		if name != allTactics {
			plan, length = tactics[i:i+1], b.Time*time.Duration(tactics[i].lengths)
		}
		t, landed, err := b.tryRaid(ctx, 1, length, plan)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		b.printTrial(name, t, landed, t.peakKiB-t.calmKiB <= oneAddressMiB<<10)
	}
	return nil
}

// mixedLengths is how many measurements' time a raid with every tactic gets.
const mixedLengths = 8

// siege uses every tactic from many addresses at once.
func (b *bench) siege(ctx context.Context) error {
	addresses := max(b.scaled(siegeAddresses), 2)
	fmt.Fprintf(b.out, "every tactic of worst, on %d connections from each of %d addresses; %s\n",
		b.scaled(connectionsAnAddress), addresses, b.capText())
	b.printTrialHeading()
	t, landed, err := b.tryRaid(ctx, addresses, b.Time*mixedLengths, tactics)
	if err == nil {
		b.printTrial(allTactics, t, landed, true)
	}
	return err
}

func (b *bench) tryRaid(ctx context.Context, addresses int, length time.Duration, plan []tactic) (trial, int, error) {
	var r raid
	t, err := b.try(ctx, length, func(ctx context.Context, s *server, levels *community) error {
		if len(plan) > 1 {
			fmt.Fprintf(b.out, "  (to play there for the next %v: ssh -p %s %s)\n", length, s.port, loopback)
		}
		r.start(ctx, s, levels, addresses, b.scaled(connectionsAnAddress), plan)
		return nil
	})
	return t, int(r.landed.Load()), err
}

func (b *bench) capText() string {
	if b.MemoryCap == 0 {
		return "no memory cap"
	}
	return fmt.Sprintf("a cap of %d MiB", b.MemoryCap)
}

// trialRow has fixed widths, so that each row can be printed when it is known.
const trialRow = "  %-11s %7s %9s %10s %9s %26s %9s %9s %17s  %s\n"

func (b *bench) printTrialHeading() {
	fmt.Fprintf(b.out, trialRow, "", "Landed", "Peak MiB", "Added MiB", "Disk MiB",
		"Key to frame, p99 (ms)", "median", "longest", "Slowest win (ms)", "Verdict")
}

func (b *bench) printTrial(name string, t trial, landed int, withinBound bool) {
	mib := func(kib int) string { return rounded(float64(kib) / 1024) }
	wait := func(percentile int) string { return rounded(t.bystanders.waitMillis(percentile)) }
	win := rounded(t.slowestWin.Seconds() * 1000)
	if t.slowestWin == 0 { // the server died before anything was timed
		wait, win = func(int) string { return "-" }, "-"
	}
	fmt.Fprintf(b.out, trialRow, name, fmt.Sprint(landed), mib(t.peakKiB), mib(t.peakKiB-t.calmKiB),
		mib(int(t.diskBytes>>10)), wait(99), wait(50), wait(100), win, t.verdict(withinBound))
}
