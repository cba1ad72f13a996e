// Package studio is the workshop's front page: new levels, the player's drafts
// and published levels, and the way to the community's.
package studio

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/arcade/internal/workshop"
)

type row struct {
	name, note, about string
	picture           *workshop.Draft
	open              func()
	// remove, if set, is done after a yes to the question.
	remove   func(context.Context) error
	question dialog.Question
}

type studio struct {
	*screen.Context
	rows              []row
	list              widget.List
	drafts, published int
	memory            *quota.Hold
}

// New returns the workshop's front page.
func New(c *screen.Context) screen.Screen {
	s := &studio{Context: c, memory: c.Memory()}
	s.build(nil)
	s.Resume()
	return s
}

// Resume reads the player's drafts again.
func (s *studio) Resume() { screen.Await(s.Context, s.load, s.build) }

func (s *studio) load(ctx context.Context) ([]workshop.Draft, error) {
	drafts, err := s.Drafts(ctx)
	return drafts, cmp.Or(err, s.memory.Set(workshop.SizeOf(drafts)))
}

func (s *studio) build(drafts []workshop.Draft) {
	s.rows = nil
	for _, game := range slices.Backward(s.Games()) {
		for _, start := range skin.Of(game).Starts {
			d := start.Draft()
			s.rows = append(s.rows, row{name: start.Name, about: start.About, picture: &d, open: func() { s.EditNew(d, nil, s.Open) }})
		}
	}
	if s.SSHLine() != "" {
		s.rows = append(s.rows, row{
			name: "Community levels", note: fmt.Sprint(len(s.Community().Levels)),
			about: "What players here have published, by newest or most played.", open: s.browse,
		})
	}
	for _, d := range drafts {
		s.rows = append(s.rows, row{
			name: d.Name(), note: fmt.Sprintf("%s/%d", workshop.DraftPack, d.Number), about: "Your draft. Only you can see it.", picture: &d,
			open: func() {
				s.Edit(func(ctx context.Context) (*workshop.Lease, error) { return s.OpenDraft(ctx, d) }, nil, s.Open)
			},
			remove:   func(ctx context.Context) error { return s.DeleteDraft(ctx, d) },
			question: dialog.Question{Title: "Delete " + d.Name() + "?", Text: "This cannot be undone.", Yes: "delete", No: "keep it"},
		})
	}
	published := s.Published()
	for _, level := range published {
		s.rows = append(s.rows, s.publishedRow(level))
	}
	s.drafts, s.published = len(drafts), len(published)
	s.list.Move(0, len(s.rows))
}

func (s *studio) publishedRow(p workshop.Publication) row {
	winners := words.Count(s.Finishers(p.Info), "player")
	r := row{
		name: p.Title, note: p.ID.String(),
		about:  "Published, and won by " + winners + ". To edit a copy, play it and press e.",
		open:   func() { s.PlayLevel(p.ID, s.Open) },
		remove: func(ctx context.Context) error { return s.Withdraw(ctx, p.ID) },
		question: dialog.Question{
			Title: "Withdraw " + p.Title + "?", Text: "It leaves the community pack, and no copy is kept.",
			Yes: "withdraw", No: "keep it",
		},
	}
	if why := words.Unlisted(p, s.Me()); why != "" {
		r.note, r.about = words.ReviewState(p, s.Me()), p.ID.String()+" is "+why
		r.open = func() { s.Notify("It cannot be played while it is " + r.note + ".") }
	}
	return r
}

func (s *studio) browse() {
	if len(s.Community().Levels) == 0 {
		s.Notify("Nothing is published yet. Make a level and press x to be the first.")
		return
	}
	s.Open(screen.Picker{})
}

func (s *studio) chosen() row { return s.rows[s.list.Cursor] }

func (s *studio) remove() {
	r := s.chosen()
	s.Open(r.question.Ask(func() {
		screen.Await(s.Context, func(ctx context.Context) ([]workshop.Draft, error) {
			if err := r.remove(ctx); err != nil {
				return nil, err
			}
			return s.load(ctx)
		}, s.build)
	}))
}

func (s *studio) Actions() []screen.Action {
	return []screen.Action{
		screen.Vertical("choose", func(by int) { s.list.Move(by, len(s.rows)) }),
		screen.On("open", func() { s.chosen().open() }, "enter", "space"),
		screen.On("remove", s.remove, "x", "delete").If(func() bool { return s.chosen().remove != nil }),
		s.HelpAction(),
		s.BackAction(),
	}
}

func (s *studio) Draw(c canvas.Canvas) {
	const listWidth = 34
	t, chosen := s.Theme(), s.chosen()
	page := widget.Page(c, t, "WORKSHOP", "", s.Me().Label())
	left := page.Sub(0, 1, listWidth, page.Height())
	s.list.Draw(left.Sub(0, 1, listWidth, left.Height()-3), t, len(s.rows), func(r widget.Row) {
		x := r.Right(0, s.rows[r.Index].note, r.Ink(t.Dim))
		r.Sub(0, 0, x-1, 1).Text(0, 0, s.rows[r.Index].name, r.Ink(t.Text))
	})
	quota := fmt.Sprintf("%d/%d drafts, %d/%d published", s.drafts, workshop.MaxDrafts, s.published, workshop.MaxPublished)
	if s.SSHLine() == "" {
		quota = fmt.Sprintf("%d/%d drafts", s.drafts, workshop.MaxDrafts)
	} else if !s.Me().CanReturn() {
		quota = "A guest's drafts are not kept."
	}
	left.Text(0, left.Height()-1, quota, t.On(t.Dim))

	inside := widget.Box(page.Sub(listWidth+1, 1, page.Width(), page.Height()), t, chosen.name, t.Line)
	lines := canvas.Wrap(chosen.about, inside.Width())
	y := (inside.Height() - len(lines)) / 2
	if d := chosen.picture; d != nil {
		y = inside.Height() - len(lines)
		board.Preview(inside.Sub(0, 0, inside.Width(), y), t, board.OfGrid(d.Game, d.Tiles))
	}
	for i, line := range lines {
		inside.Centered(y+i, line, t.On(t.Text))
	}
}
