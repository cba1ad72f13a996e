package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"ssh-arcade/games/grid"
)

const (
	// largestInput is the most that a command reads.
	largestInput = 256 << 10
	// deafFor is just under the time after which the server drops a client that does not read.
	deafFor = 28 * time.Second
	// commandFor is just under the time that the server gives a command.
	commandFor = 115 * time.Second
)

// land counts a step that has worked.
func (v *visit) land(err error) error {
	if err == nil {
		v.landed.Add(1)
	}
	return err
}

// runAs runs one command on a connection of its own.
func (v *visit) runAs(ctx context.Context, who caller, command, stdin string) error {
	c, err := v.dial(ctx, who)
	if err != nil {
		return err
	}
	defer c.hangUp()
	_, err = c.run(command, stdin)
	return err
}

// provoke runs a command whose cost is in the asking, so that a refusal counts too.
func (v *visit) provoke(ctx context.Context, command, stdin string) error {
	err := v.runAs(ctx, newPlayer(v.address), command, stdin)
	if errors.Is(err, errRefused) {
		err = nil
	}
	return v.land(err)
}

func (v *visit) submitOversize(ctx context.Context) error {
	return v.provoke(ctx, "submit classic/2", padded(classicWin, 10*longestRun))
}

// submitLongest uses a fresh key, so that each run is its player's best and keeps its moves.
func (v *visit) submitLongest(ctx context.Context) error {
	return v.land(v.runAs(ctx, newPlayer(v.address), "submit classic/2", padded(classicWin, longestRun)))
}

// upload stores the largest board with the longest proof, as a draft or in the community pack.
func (v *visit) upload(ctx context.Context) error {
	file := withSolution(hall(grid.MaxSide, grid.MaxSide, 4, v.number), padded(hallWin, longestRun))
	command := [...]string{"upload Hall", "upload Hall --draft"}[v.number%2]
	return v.land(v.runAs(ctx, newPlayer(v.address), command, file))
}

// uploadPacked sends a small file that unpacks to millions of squares or moves.
func (v *visit) uploadPacked(ctx context.Context) error {
	file := strings.Repeat("255#|#@$.250-#|252(#253-#|)255#\n\n", 120)
	if v.number%2 == 0 {
		file = strings.Repeat(withSolution(hall(19, 9, 0, v.number), padded(hallWin, 10*longestRun))+"\n", 7)
	}
	return v.provoke(ctx, "upload Packed --draft --level 1", file)
}

// leaveUnfinished sends nearly all the input that a command takes, and never ends it.
func (v *visit) leaveUnfinished(ctx context.Context) error {
	command := [...]string{"upload Endless", "submit " + v.levels.crowdedHall}[v.number%2]
	stdin, err := v.stdinOf(ctx, command)
	if err != nil {
		return err
	}
	if _, err := io.WriteString(stdin, strings.Repeat("rl", largestInput/2-1)); v.land(err) != nil {
		return err
	}
	pause(ctx, commandFor)
	return nil
}

// sendUnreadInput writes to a session that never starts, in large packets or in those of one byte.
func (v *visit) sendUnreadInput(ctx context.Context) error {
	const channelWindow = 2 << 20
	stdin, err := v.stdinOf(ctx, "")
	packet := make([]byte, [...]int{1, 16 << 10}[v.number%2])
	if err == nil {
		_, err = stdin.Write(packet)
	}
	if v.land(err) != nil {
		return err
	}
	for sent := len(packet); sent < channelWindow && err == nil; sent += len(packet) {
		_, err = stdin.Write(packet)
	}
	if err == nil {
		pause(ctx, commandFor)
	}
	return nil
}

// stdinOf opens a session, and starts a command in it unless that is empty.
func (v *visit) stdinOf(ctx context.Context, command string) (io.Writer, error) {
	who := newPlayer(v.address)
	who.narrow = true // or this side would spend its time filling the kernel's buffers
	c, err := v.dial(ctx, who)
	if err != nil {
		return nil, err
	}
	session, err := c.link.NewSession()
	if err != nil {
		return nil, err
	}
	stdin, err := session.StdinPipe()
	if err == nil && command != "" {
		err = session.Start(command)
	}
	return stdin, err
}

// leaveExportUnread first adds runs that each better the last, and so keep their moves.
func (v *visit) leaveExportUnread(ctx context.Context) error {
	const runsAVisit = 3
	who := caller{address: v.address, key: v.regular}
	if v.number%2 == 0 { // one player has too few exports to go round
		who = newPlayer(v.address)
	}
	for i := range runsAVisit {
		moves := max(longestRun-2*(v.number*runsAVisit+i), longestRun/2)
		_ = v.runAs(ctx, who, "submit classic/2", padded(classicWin, moves)) // earlier runs will do
	}
	return v.leaveUnread(ctx, who, "export")
}

func (v *visit) leaveListingUnread(ctx context.Context) error {
	listings := [...]string{"levels --json", "levels", "levels --popular --json", "levels community --popular"}
	return v.leaveUnread(ctx, newGuest(v.address), listings[v.number%len(listings)])
}

// leaveUnread reads only the beginning of what a command prints.
func (v *visit) leaveUnread(ctx context.Context, who caller, command string) error {
	const onePacket = 40 << 10
	who.narrow = true
	c, err := v.dial(ctx, who)
	if err != nil {
		return err
	}
	session, err := c.link.NewSession()
	if err != nil {
		return err
	}
	stdout, err := session.StdoutPipe()
	c.wire.stopReading(onePacket)
	if err := errors.Join(err, session.Start(command)); err != nil {
		return err
	}
	if _, err := stdout.Read(make([]byte, 1)); v.land(err) != nil {
		return fmt.Errorf("%s printed nothing: %w", command, err)
	}
	pause(ctx, deafFor)
	return nil
}
