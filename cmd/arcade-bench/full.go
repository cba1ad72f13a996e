package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

const (
	fullConnections = 2000
	// sparePlaces are left for newcomers, whose places are freed a moment after they go.
	sparePlaces = 3
	// fullMiB is what a full server has to stay under.
	fullMiB = 900
	// peopleAnAddress stays within the limits on one address.
	peopleAnAddress = 50
	// longReplays is how many replay a run of the greatest length. The others replay an ordinary one.
	longReplays = 20
)

// places lists every screen for the person of a number. Those of one round share a race room.
func places(round int) []place {
	race := page{fmt.Sprintf("race R%d --game maze", round/racersInARoom), "leave"}
	maze := page{"play maze/30", "Ready?"}
	replay := "bp" + agree
	if round < longReplays {
		replay = "bxp" + agree
	}
	return []place{
		{page: page{"", "Welcome"}},
		communityList(),
		communityList(step{"o" + enterKey + "b", "LEADERBOARD"}),
		fromLobby("Sokoban", "SOKOBAN"),
		fromLobby("Maze", "MAZE"),
		fromLobby("Race", "Quick"),
		fromLobby("Daily", "DAILY"),
		fromLobby("Watch", "WATCH"),
		fromLobby("Leaderboard", "LEADERBOARD"),
		fromLobby("Top players", "PLAYERS"),
		fromLobby("Workshop", "WORKSHOP"),
		fromLobby("Workshop", "WORKSHOP", step{enterKey, "EDIT"}, step{rightKey + " ", "EDIT"}),
		fromLobby("Profile", "PROFILE"),
		{playing, []step{{strings.Join(arrows(nearWin), ""), "Pushes"}}},
		{playing, []step{{strings.Join(arrows(classicWin), ""), "WIN"}}},
		{playing, []step{{"?", "Help"}}},
		{playing, []step{{replay, "jump"}}},
		{maze, []step{{enterKey, "restart"}}},
		{maze, []step{{"f" + agree + tabKey, "Every"}}},
		{race, []step{{enterKey, "leave"}}},
		{page{"watch champion", "help"}, []step{{enterKey + agree, "Pushes"}}},
	}
}

// full fills the community pack and every place on the server, with people spread evenly over the screens.
func (b *bench) full(ctx context.Context) error {
	people := max(b.scaled(fullConnections)-b.scaled(bystanders)-sparePlaces-1, len(places(0)))
	fmt.Fprintf(b.out, "%d connections and %d community levels, which must stay under %d MiB; %s\n",
		people+b.scaled(bystanders)+1, b.scaled(fullCommunity), fullMiB, b.capText())
	b.printTrialHeading()
	var crowd []*client
	t, err := b.try(ctx, b.Time*2, func(ctx context.Context, s *server, levels *community) (err error) {
		var rest []string
		for serial := levels.size; serial < b.scaled(fullCommunity); serial++ {
			rest = append(rest, ordinaryLevel(serial))
		}
		if _, err := s.publish(ctx, rest); err != nil {
			return err
		}
		if err := errors.Join(s.seatChampion(ctx), s.winAsNewcomer(ctx)); err != nil {
			return err
		}
		if crowd, err = gather(people, func(i int) (*client, error) { return s.seat(ctx, i) }); err != nil {
			return err
		}
		keepTyping(ctx, crowd[:len(crowd)/10], arrows("dduu"))
		return nil
	})
	if err == nil {
		b.printTrial("full", t, len(crowd), t.peakKiB < fullMiB<<10)
	}
	return err
}

// seatChampion connects the player whom spectators watch, and whose run of the greatest length is replayed.
func (s *server) seatChampion(ctx context.Context) error {
	c, err := s.join(ctx, playing)
	if err != nil {
		return err
	}
	if _, err := c.insist(ctx, "submit classic/2", padded(classicWin, longestRun)); err != nil {
		return err
	}
	keepTyping(ctx, []*client{c}, playKeys)
	return c.rename("champion")
}

// seat takes the person of a number to its screen. One in five is a guest, and one in ten has a large window.
func (s *server) seat(ctx context.Context, number int) (*client, error) {
	who := newPlayer(1 + number/peopleAnAddress)
	if number%5 == 4 {
		who.key = nil
	}
	if number%10 == 0 {
		who.window = window{200, 60}
	}
	count := len(places(0))
	return s.reach(ctx, who, places(number / count)[number%count])
}
