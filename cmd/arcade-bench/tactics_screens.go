package main

import (
	"context"
	"fmt"
	"strings"
	"time"
)

// keyBytesASecond is the pace at which the server reads keys.
const keyBytesASecond = 4000

// pacing is the fewest keys that make a history of nearly the greatest length in a hall, and end at its start.
var pacing = strings.Repeat(runRight+runLeft, (longestRun-1)/(2*hallRun))

func pasted(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

// occupy takes a caller to a place, and only then to the largest window, whose frames would slow it on the way.
func (v *visit) occupy(ctx context.Context, who caller, p place) (*client, error) {
	c, err := v.reach(ctx, who, p)
	if v.land(err) != nil {
		return nil, err
	}
	return c, c.resize(largestWindow)
}

// hammer occupies a screen, and repeats keys there as fast as they are read.
func (v *visit) hammer(ctx context.Context, who caller, p page, keys string, steps ...step) error {
	c, err := v.occupy(ctx, who, place{p, steps})
	if err != nil {
		return err
	}
	keys = strings.Repeat(keys, max(keyBytesASecond/10/len(keys), 1))
	for c.send(keys) == nil && pause(ctx, time.Second*time.Duration(len(keys))/keyBytesASecond) {
		continue
	}
	return nil
}

func inLevel(name string) page { return page{"play " + name, playing.shows} }

// makePlayer leaves a new player and a run behind, with a key or as a guest.
func (v *visit) makePlayer(ctx context.Context) error {
	who := [...]func(int) caller{newPlayer, newGuest}[v.number%2](v.address)
	c, err := v.joinAs(ctx, who, inLevel("classic/1"))
	if err != nil {
		return err
	}
	return v.land(c.enter(ctx, "ssd", "WIN"))
}

// winOverAndOver stores a run for every two keys.
func (v *visit) winOverAndOver(ctx context.Context) error {
	return v.hammer(ctx, newPlayer(v.address), inLevel(v.levels.newestHall), "rs", step{"s", "WIN"})
}

// resizeLargest has the server repaint the largest window, over the longest list in a new order each time.
func (v *visit) resizeLargest(ctx context.Context) error {
	c, err := v.occupy(ctx, newGuest(v.address), communityList())
	if err != nil {
		return err
	}
	for turn := 0; c.send("o") == nil && pause(ctx, time.Second/10); turn++ {
		_ = c.resize(window{largestWindow.columns - turn%2, largestWindow.rows}) // the next key fails too
	}
	return nil
}

// keepOldList changes the community pack, and stays at a screen that lists it as it is just then.
func (v *visit) keepOldList(ctx context.Context) error {
	author := newPlayer(v.address)
	_ = v.runAs(ctx, author, "upload One more", field(21, 9, v.number)) // the list is worth holding even so
	lists := [...]place{communityList(), fromLobby("Leaderboard", "LEADERBOARD"), {page: inLevel(v.levels.newestHall)}}
	_, err := v.occupy(ctx, author, lists[v.number%len(lists)])
	if err == nil {
		<-ctx.Done()
	}
	return err
}

// replayLongRun adds a long run to a board, opens one of those that are there, and jumps from end to end.
func (v *visit) replayLongRun(ctx context.Context) error {
	const homeKey = "\x1b[H"
	_ = v.runAs(ctx, newPlayer(v.address), "submit classic/2", padded(classicWin, longestRun)) // earlier runs will do
	choose := "bx" + strings.Repeat(downKey, v.number%connectionsAnAddress)
	return v.hammer(ctx, newPlayer(v.address), playing, endKey+"xq"+homeKey, step{choose + "p" + agree + "x", "LURD"},
		step{"q", "jump"})
}

// pasteLongRoutes pastes the longest route, packed or written out, wins with it, and begins again.
func (v *visit) pasteLongRoutes(ctx context.Context) error {
	route := padded("", longestRun-2)
	if v.number%4 == 0 {
		route = strings.Repeat("rl", longestRun/2-1)
	}
	return v.hammer(ctx, newPlayer(v.address), inLevel(v.levels.newestHall), pasted(route)+"uysr")
}

// nextHall goes back to the list, and into the level below.
const nextHall = "q" + downKey + enterKey

// hoardAsGuest leaves a long history in level after level, which the server can only keep in memory.
func (v *visit) hoardAsGuest(ctx context.Context) error { return v.hoard(ctx, newGuest(v.address)) }

// hoardPositions does the same with a key, so that each history is stored.
func (v *visit) hoardPositions(ctx context.Context) error { return v.hoard(ctx, newPlayer(v.address)) }

func (v *visit) hoard(ctx context.Context, who caller) error {
	c, err := v.joinAs(ctx, who, inLevel(v.levels.newestHall))
	history := [...]string{pacing, pasted(padded("", longestRun-2))}[v.number%2]
	for i := 0; i < hallCount && err == nil; i++ {
		// The board's title shows that the keys before it have been played.
		err = v.land(c.follow(ctx, step{history + "b", "LEADERBOARD"}, step{"q" + nextHall, "Pushes"}))
	}
	if err == nil && who.key == nil {
		<-ctx.Done()
	}
	return err
}

// pushAmongBoxes pushes one of thousands of boxes to new places, so that each needs a check for a lost position.
func (v *visit) pushAmongBoxes(ctx context.Context) error {
	toABox := strings.Repeat("d", 3+4*(v.number%60)) + "ssssss"
	return v.hammer(ctx, newPlayer(v.address), inLevel(v.levels.crowdedHall), "ssuu", step{toABox + "s", "Pushes"})
}

// undoLongRoute undoes and redoes 20,000 pushes among thousands of boxes, with one key each way.
func (v *visit) undoLongRoute(ctx context.Context) error {
	const toABox, thereAndBack = "rrrdddddd", "DrddlUruul"
	route := fmt.Sprintf("%s%d(%s)", toABox, longestRun/len(thereAndBack)-1, thereAndBack)
	return v.hammer(ctx, newPlayer(v.address), inLevel(v.levels.crowdedHall), "uy",
		step{pasted(route) + "b", "LEADERBOARD"}, step{"q", "Pushes"})
}

func (v *visit) askForHints(ctx context.Context) error {
	level := [...]string{"hard/1", v.levels.crowdedHall}[v.number%2]
	c, err := v.joinAs(ctx, newPlayer(v.address), inLevel(level))
	if err != nil {
		return err
	}
	err = v.land(c.follow(ctx, step{"t", "help"}))
	for turn := 0; err == nil && c.send(agree) == nil && pause(ctx, 4*time.Second); turn++ {
		err = c.send([...]string{"d", undoKey}[turn%2] + "t")
	}
	return err
}

// listRoutes counts the routes of the largest open maze, and pages through them.
func (v *visit) listRoutes(ctx context.Context) error {
	return v.hammer(ctx, newPlayer(v.address), page{"play " + v.levels.field, "Ready?"}, "n",
		step{"f" + agree + tabKey, "Every"})
}

// openRandomMazes has a maze generated, counted and marked as assisted for every few keys.
func (v *visit) openRandomMazes(ctx context.Context) error {
	const toTheNext = "qq" + enterKey
	p := page{fmt.Sprintf("play random-huge/%d", v.number), "Ready?"}
	return v.hammer(ctx, newPlayer(v.address), p, toTheNext+"f"+agree, step{"f" + agree, "Every"})
}

// editLargest fills the undo history of the largest draft, and looks at the routes of each version.
func (v *visit) editLargest(ctx context.Context) error {
	fill := strings.Repeat(downKey, 2+v.number%200) + "p" + strings.Repeat(runRight, 10) + "p"
	return v.hammer(ctx, newPlayer(v.address), page{"play " + v.levels.field, "Ready?"}, rightKey+" fq",
		step{"e", "EDIT"}, step{fill + "f" + agree, "Every"}, step{"q", "EDIT"})
}

// stackScreens leaves all that it can beneath the deepest screen: a list, a
// long game, the editor's history, a long test run, its replay and its text.
func (v *visit) stackScreens(ctx context.Context) error {
	who := [...]func(int) caller{newPlayer, newGuest}[v.number%2](v.address)
	draw := strings.Repeat(downKey, 5) + "p" + strings.Repeat(runRight, 10) + "p"
	_, err := v.occupy(ctx, who, place{inLevel(v.levels.emptyHall), []step{
		{pacing + "e", "EDIT"}, {draw + enterKey + pacing + "s", "WIN"}, {"p" + endKey + "x", "LURD"},
	}})
	if err == nil {
		<-ctx.Done()
	}
	return err
}

// abandonRace has a level generated for a room of its own, and drops the line, for which the room is kept.
func (v *visit) abandonRace(ctx context.Context) error {
	command := fmt.Sprintf("race R%d --game %s", v.number, [...]string{"sokoban", "maze"}[v.number%2])
	c, err := v.joinAs(ctx, newGuest(v.address), page{command, "leave"})
	if err != nil {
		return err
	}
	return v.land(c.enter(ctx, enterKey+"g", "starts"))
}
