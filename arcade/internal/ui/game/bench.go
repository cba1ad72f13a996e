package game

import (
	"context"
	"errors"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/words"
)

// smallBoard is the most squares that are searched on the path of a key.
const smallBoard = 1024

// hasBench reports whether the game is played by pointing too.
func (m *model) hasBench() bool { return m.skin.Bench != nil && m.hasTimeline() }

// benchActions are for the help. The key bar has room for rewinding and picking alone.
func (m *model) benchActions() []screen.Action {
	if !m.hasTimeline() {
		return nil
	}
	playing, line := m.in(play.Playing), m.game.Timeline
	pair := func(back, ahead, help string, to func(by int) int) screen.Action {
		return screen.Pair([]string{back, ahead}, back+" "+ahead, "", func(by int) { m.seek(to(by)) }).Means(help)
	}
	goTo := screen.Action{Show: "1-9", Help: "go to a bookmark; u comes back", Do: func(key string) {
		m.goToBookmark(int(key[0] - '0'))
	}}
	for number := range 9 {
		goTo.Keys = append(goTo.Keys, strconv.Itoa(number+1))
	}
	return []screen.Action{
		screen.On("rewind", m.rewind, "z").If(playing).And(m.coach.canRewind).
			Means("undo to the last position not known to be lost"),
		screen.On("pick", m.startPicking, "p", "space").If(playing).And(m.hasBench).
			Means("pick a square to walk to, or something to move; so does a click"),
		pair(",", ".", "back or ahead by one move; so does the wheel", func(by int) int { return m.moves() + by }),
		pair("[", "]", "back or ahead by one push", func(by int) int {
			if by < 0 {
				return line().PushBack()
			}
			return line().PushAhead()
		}),
		pair("pgup", "pgdown", "back or ahead by a tenth of the timeline", func(by int) int {
			return m.moves() + by*max(line().Line()/10, 1)
		}),
		pair("home", "end", "to either end of the timeline, which you can also drag along", func(by int) int {
			return by * line().Line()
		}),
		screen.On("", m.addBookmark, "n").If(playing).Means("set a bookmark here"),
		goTo,
		screen.On("", m.listBookmarks, "v").If(playing).Means("see the bookmarks, and remove one"),
		screen.On("", m.openBest, "o").If(m.hasBench).And(m.game.Ranked).
			Means("open your best solution, to play on from any move; again for that by pushes"),
		screen.On("", m.finishAlongBest, "f").If(playing).And(func() bool { return m.best.rejoined }).
			Means("finish along your best solution"),
		screen.On("", m.openTools, "i").If(m.hasBench).Means("the workbench's menu; so does the right button"),
		screen.On("", m.copyMoves, "x").Means("copy the moves"),
		screen.On("", m.copyPosition, "c").If(m.hasBench).Means("copy the position"),
	}
}

func (m *model) moves() int { return m.game.Position().Score.Moves }

// WantsMouse leaves it to select text in a game that has no use for it.
func (m *model) WantsMouse() bool { return m.hasBench() }

// Point hands a mouse report to the timeline or to the board.
func (m *model) Point(msg tea.MouseMsg) {
	mouse := msg.Mouse()
	square, onBoard := m.view.SquareAt(mouse.X, mouse.Y)
	_, pressed := msg.(tea.MouseClickMsg)
	_, released := msg.(tea.MouseReleaseMsg)
	switch press, picked := m.pick.press, m.pick.reach != nil; {
	case m.scrub(msg):
	case released:
		m.pick.press = nil
		dragged := press != nil && (press.X != mouse.X || press.Y != mouse.Y)
		if dragged && picked && onBoard && square != m.pick.square {
			m.choose(square)
		}
	case !pressed:
	case mouse.Button != tea.MouseLeft && (picked || m.pick.byKeys):
		m.pick = pick{}
	case mouse.Button != tea.MouseLeft:
		m.openTools()
	case m.over():
		m.Notify("This run is over. u steps back into it.")
	case !onBoard:
		m.Notify("That is off the board. The right button opens the workbench's menu.")
	default:
		m.pick.byKeys = false
		if m.isPiece(square) {
			m.pick.press = &mouse
		}
		m.choose(square)
	}
}

// search runs work that may look at every square, and then the function that it returns. On a large board it waits
// for a turn, off the path of keys.
func (m *model) search(work func() (then func(), err error)) {
	if m.level.Width*m.level.Height <= smallBoard {
		then, err := work()
		if err == nil {
			then()
		} else {
			m.Fail(err)
		}
		return
	}
	screen.Await(m.Context, func(ctx context.Context) (then func(), err error) {
		busy := m.Share().Costly(ctx, func() { then, err = work() })
		if busy != nil {
			return nil, busy
		}
		return then, err
	}, func(then func()) { then() })
}

func (m *model) copyMoves() {
	about := words.Count(m.moves(), "move") + ": left, up, right, down; a capital is a push."
	m.copy(fairplay.OwnMoves, "MOVES", about, m.game.Log().Route())
}

func (m *model) copyPosition() {
	about := "The position after " + words.Count(m.moves(), "move") + "."
	m.copy(fairplay.Copy, "POSITION", about, m.skin.Bench.Text(m.game.Position().State))
}

// copy sends text to the clipboard and shows it, since no terminal says whether it has taken it.
func (m *model) copy(thing fairplay.Thing, title, about, text string) {
	_, err := m.game.Use(thing)
	if err == nil && text == "" {
		err = errors.New("there are no moves to copy yet")
	}
	if err != nil {
		m.Fail(err)
		return
	}
	const copies = 4 // on screen, in base64, and in a frame
	m.OpenLarge(copies*len(text), screen.Dialog(func(c *screen.Context) screen.Screen {
		note := "Sent to your clipboard. If it is not there, select it below."
		if !c.Copy(text) {
			note = "This is too long for a terminal's clipboard. Select it below."
		}
		return dialog.Sheet(title, text, about, note)(c)
	}))
}
