package editor

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// ask opens an input whose answer changes the draft.
func (e *editor) ask(input dialog.Input, change func(d workshop.Draft, value string) (workshop.Draft, error), then func()) {
	before := e.draft()
	input.Limit = 60
	input.Submit = func(_ context.Context, value string) (func(), error) {
		after, err := change(before, value)
		return func() {
			e.edit(after, after != before)
			if then != nil {
				then()
			}
		}, err
	}
	e.Open(input.Ask())
}

var sizeText = regexp.MustCompile(`^(\d{1,5})\s*[xX×*, ]\s*(\d{1,5})$`)

func (e *editor) askSize() {
	width, height := e.draft().Tiles.Size()
	text := fmt.Sprintf("The board is %dx%d. Type a new width and height in the same way. It grows and shrinks at the right and the bottom.", width, height)
	e.ask(dialog.Input{Title: "Size", Text: text}, func(d workshop.Draft, value string) (workshop.Draft, error) {
		sides := sizeText.FindStringSubmatch(value)
		if sides == nil {
			return d, errors.New("a size is two numbers, such as 21x11")
		}
		width, _ := strconv.Atoi(sides[1])
		height, _ := strconv.Atoi(sides[2])
		return d.Resized(width, height)
	}, nil)
}

func (e *editor) askTitle(then func()) {
	e.ask(dialog.Input{Title: "Title", Text: "What is the level called?", Value: e.draft().Title}, func(d workshop.Draft, value string) (workshop.Draft, error) {
		d.Title = levelfile.CleanText(value)
		if d.Title == "" {
			return d, errors.New("a title needs at least one character")
		}
		return d, nil
	}, then)
}

func (e *editor) askLimit() {
	text := fmt.Sprintf("The limit is %.0f seconds. Type a new one, or nothing to let it follow from the shortest route.", e.level.Limit.Seconds())
	e.ask(dialog.Input{Title: "Time limit", Text: text}, func(d workshop.Draft, value string) (workshop.Draft, error) {
		seconds, err := strconv.ParseUint("0"+strings.TrimSpace(strings.TrimSuffix(value, "s")), 10, 31)
		d.Limit = time.Duration(seconds) * time.Second
		if err != nil || d.Limit > d.Game.Editor.MaxLimit {
			return d, fmt.Errorf("a limit is a whole number of seconds, up to %.0f", d.Game.Editor.MaxLimit.Seconds())
		}
		return d, nil
	}, nil)
}

func (e *editor) publish() {
	switch {
	case e.Me().Guest:
		e.Fail(workshop.ErrGuest)
	case e.illegal != nil:
		e.Fail(e.illegal)
	case e.unfit != nil:
		e.Fail(e.unfit)
	case e.draft().Title == "":
		e.askTitle(e.publish)
	default:
		e.Open(dialog.Question{
			Title: "Publish " + e.draft().Title + "?",
			Text:  "Everyone here can then play it, under your name and with its own board. It can be withdrawn, but never changed.",
			Yes:   "publish", No: "not yet",
		}.Ask(e.submit))
	}
}

func (e *editor) submit() {
	d := e.draft()
	if !e.save() { // an untouched draft has not been saved yet, and a refusal must keep it
		return
	}
	e.Notify("Checking that it can be won…")
	screen.Await(e.Context, func(ctx context.Context) (id levels.ID, err error) {
		id, err = e.Publish(ctx, d)
		if err != nil {
			return id, fmt.Errorf("not published: %w. Your draft is kept", err)
		}
		return id, nil
	}, func(id levels.ID) {
		e.Back()
		e.Notify("")
		p, _ := e.Publication(id)
		if why := words.Unlisted(p, e.Me()); why != "" {
			e.Open(dialog.Message("Handed in as "+id.String(), "It is "+why+". The workshop shows how it stands."))
			return
		}
		e.Open(dialog.Message("Published as "+id.String(), "Anyone can play it from the community pack, or with:", e.SSHLine()+" -t play "+id.String()))
	})
}

func (e *editor) askPath() {
	d, file := e.draft(), *e.file
	e.Open(dialog.Input{
		Title: "Save", Text: "A name that ends in .maze gives the binary form of a maze; any other gives text.",
		Value: file.Path, Limit: 1024,
		Submit: func(ctx context.Context, path string) (func(), error) {
			saved := file // a copy, since drawing goes on meanwhile
			if err := saved.Save(path, d); err != nil {
				return nil, err
			}
			_ = e.lease.Discard(ctx) // the file has it now; at worst a spare draft stays
			return func() {
				*e.file, e.touched = saved, false
				e.Notify("Saved in " + path + ".")
			}, nil
		},
	}.Ask())
}
