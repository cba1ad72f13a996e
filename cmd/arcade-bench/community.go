package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"ssh-arcade/games/grid"
)

const (
	fullCommunity = 10_000
	// communityRoom is what is left free, so that uploads are not refused out of hand.
	communityRoom = 100
	levelsAKey    = 20
	// firstAuthor is the first of the addresses that levels are published from.
	firstAuthor = 1000
	hallCount   = 64
)

// community is a data folder with a community pack that is nearly full. The
// named levels are the most costly kinds that anyone may publish.
type community struct {
	data string
	size int
	// newestHall is first in the list, above the other low halls of full width.
	newestHall string
	// These have the largest size.
	emptyHall, crowdedHall, field string
}

func ordinaryLevel(serial int) string {
	if serial%2 == 0 {
		return field(19, 9, serial)
	}
	return withSolution(hall(19, 9, 0, serial), hallWin)
}

// stockCommunity publishes the levels once, over SSH, so that any version of the arcade can be measured.
func (b *bench) stockCommunity(ctx context.Context) (*community, error) {
	if b.community != nil {
		return b.community, nil
	}
	const side = grid.MaxSide
	costly := []string{
		withSolution(hall(side, side, 0, 0), hallWin),
		withSolution(hall(side, side, 4, 0), hallWin),
		field(side, side, 0),
	}
	for serial := range max(b.scaled(hallCount), 2) {
		costly = append(costly, withSolution(hall(side, 7, 0, serial), hallWin))
	}
	var texts []string
	for serial := range b.scaled(fullCommunity-communityRoom) - len(costly) {
		texts = append(texts, ordinaryLevel(serial))
	}
	ordinary := len(texts)
	texts = append(texts, costly...)
	data := filepath.Join(b.scratch, "community")
	err := b.serve(ctx, b.arcadeCommand(data), os.Interrupt, func(ctx context.Context, s *server) error {
		names, err := s.publish(ctx, texts)
		if err != nil {
			return err
		}
		b.community = &community{
			data: data, size: len(names), newestHall: names[len(names)-1],
			emptyHall: names[ordinary], crowdedHall: names[ordinary+1], field: names[ordinary+2],
		}
		return nil
	})
	return b.community, err
}

// publish uploads levels in order, from as many keys and addresses as the quotas call for, and returns their names.
func (s *server) publish(ctx context.Context, texts []string) (names []string, err error) {
	var author *client
	for i, text := range texts {
		if i%levelsAKey == 0 {
			if author, err = s.dial(ctx, newPlayer(firstAuthor+i/levelsAKey)); err != nil {
				return nil, err
			}
		}
		name, err := author.insist(ctx, fmt.Sprintf("upload The level that is number %d here", i), text)
		if err != nil {
			return nil, err
		}
		if names = append(names, name); len(names)%levelsAKey == 0 || len(names) == len(texts) {
			author.hangUp()
		}
	}
	return names, nil
}

// insist repeats a command for a while, since a busy server may refuse it.
func (c *client) insist(ctx context.Context, command, stdin string) (string, error) {
	const tries = 20
	printed, err := c.run(command, stdin)
	for i := 1; i < tries && errors.Is(err, errRefused) && pause(ctx, time.Second); i++ {
		printed, err = c.run(command, stdin)
	}
	return printed, err
}

// folderBytes adds up the files of a data folder.
func folderBytes(folder string) (total int64, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		info, infoErr := entry.Info()
		if infoErr != nil {
			return 0, infoErr
		}
		total += info.Size()
	}
	return total, err
}
