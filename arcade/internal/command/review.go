package command

import (
	"cmp"
	"fmt"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
)

// maxRejection fits the workshop's panel.
const maxRejection = 200

type publicationJSON struct {
	ID        string `json:"id"`
	Game      string `json:"game"`
	Title     string `json:"title"`
	Author    string `json:"author"`
	Publisher string `json:"publisher"`
	State     string `json:"state"`
	Reason    string `json:"reason,omitempty"`
}

func (env *Env) publicationJSON(p workshop.Publication) publicationJSON {
	return publicationJSON{
		p.ID.String(), p.Game.Name, p.Title, p.Author, p.Publisher, words.ReviewState(p, env.Player(p.By)), p.Reason,
	}
}

type publishedCmd struct{ jsonFlag }

func (c *publishedCmd) Run(env *Env) error {
	list, rows := []publicationJSON{}, [][]string{{"LEVEL", "TITLE", "STATE"}}
	for _, p := range env.Published() {
		list = append(list, env.publicationJSON(p))
		rows = append(rows, []string{p.ID.String(), p.Title, cmp.Or(words.Unlisted(p, env.Me()), "published")})
	}
	return env.printList(c.JSON, list, rows, "You have published nothing yet: "+env.SSHLine()+" upload TITLE < FILE")
}

type adminReviewCmd struct {
	List    adminReviewListCmd    `cmd:"" help:"List the levels that wait, oldest first."`
	Show    adminReviewShowCmd    `cmd:"" help:"Print a community level with its title, listed or not."`
	Approve adminReviewApproveCmd `cmd:"" help:"Let everyone play a level."`
	Reject  adminReviewRejectCmd  `cmd:"" help:"Keep a level out, and tell its publisher."`
}

type adminReviewListCmd struct{ jsonFlag }

func (c *adminReviewListCmd) Run(env *Env) error {
	list, rows := []publicationJSON{}, [][]string{{"LEVEL", "GAME", "PUBLISHER", "TITLE", "AUTHOR"}}
	for _, p := range env.admin.Waiting() {
		list = append(list, env.publicationJSON(p))
		rows = append(rows, []string{p.ID.String(), p.Game.Name, p.Publisher, p.Title, p.Author})
	}
	return env.printList(c.JSON, list, rows, "No level is waiting.")
}

type publicationArg struct {
	Level string `arg:"" help:"community/N."`
}

func (c *publicationArg) find(env *Env) (workshop.Publication, error) {
	id, err := levels.ParseID(c.Level)
	if err != nil {
		return workshop.Publication{}, err
	}
	return env.admin.Publication(id)
}

func (c *publicationArg) review(env *Env, review workshop.Review, reason string) error {
	p, err := c.find(env)
	if err == nil {
		err = env.admin.SetReview(env.Ctx, p.ID, review, reason)
	}
	if err != nil {
		return err
	}
	p.Review = review
	return env.printf("%s is %s.\n", p.ID, words.ReviewState(p, env.Player(p.By)))
}

type adminReviewShowCmd struct{ publicationArg }

func (c *adminReviewShowCmd) Run(env *Env) error {
	p, err := c.find(env)
	if err != nil {
		return err
	}
	level, err := env.admin.Show(env.Ctx, p)
	if err != nil {
		return err
	}
	return env.printf("Title: %s\nAuthor: %s\nPublisher: %s\nState: %s\n\n%s",
		p.Title, cmp.Or(p.Author, "none named"), p.Publisher, words.ReviewState(p, env.Player(p.By)), level.Board.Text())
}

type adminReviewApproveCmd struct{ publicationArg }

func (c *adminReviewApproveCmd) Run(env *Env) error { return c.review(env, workshop.Accepted, "") }

type adminReviewRejectCmd struct {
	publicationArg
	reasonFlag
}

func (c *adminReviewRejectCmd) Run(env *Env) error {
	reason := printable(c.Reason)
	if canvas.Width(reason) > maxRejection {
		return fmt.Errorf("a reason has at most %d characters", maxRejection)
	}
	return c.review(env, workshop.Rejected, reason)
}
