package command

import (
	"strconv"
	"time"

	"ssh-arcade/arcade/internal/words"
)

type adminInviteCmd struct {
	New    adminInviteNewCmd    `cmd:"" help:"Print a new code for an invitation, in place of any that it had."`
	End    adminInviteEndCmd    `cmd:"" help:"Stop a code from working. Those who have joined stay."`
	Revoke adminInviteRevokeCmd `cmd:"" help:"Stop a code, and shut out those who have joined with it."`
	List   adminInviteListCmd   `cmd:"" help:"List the invitations, without their codes."`
}

type invitationArg struct {
	Name string `arg:"" help:"What you call the invitation, such as class-7b."`
}

type adminInviteNewCmd struct {
	invitationArg
	For string `placeholder:"TIME" help:"How long the code works, such as 30m, 12h or 7d. Without it, for good."`
}

func (c *adminInviteNewCmd) Run(env *Env) error {
	until, err := env.endAfter(c.For)
	if err != nil {
		return err
	}
	code, err := env.admin.Invite(env.Ctx, c.Name, until)
	return env.confirm(err, "%s\n\nThe code is shown only this once. Any number of players can come in with:\n"+
		"  %s -t join %[1]s\n%[3]s", code, env.SSHLine(), env.stillOpen())
}

type adminInviteEndCmd struct{ invitationArg }

func (c *adminInviteEndCmd) Run(env *Env) error {
	err := env.admin.EndInvitation(env.Ctx, c.Name)
	return env.confirm(err, "The code of %s no longer works. Those who have joined stay.\n", c.Name)
}

type adminInviteRevokeCmd struct{ invitationArg }

func (c *adminInviteRevokeCmd) Run(env *Env) error {
	holders, err := env.admin.Revoke(env.Ctx, c.Name)
	return env.confirm(err, "%s is taken back from %s.\n%s", c.Name, words.Count(holders, "player"), env.stillOpen())
}

type adminInviteListCmd struct{ jsonFlag }

func (c *adminInviteListCmd) Run(env *Env) error {
	type invitationJSON struct {
		Name    string    `json:"name"`
		Holders int       `json:"holders"`
		Works   bool      `json:"works"`
		Until   time.Time `json:"until,omitzero"`
	}
	invitations, err := env.admin.Invitations(env.Ctx)
	if err != nil {
		return err
	}
	list, rows := []invitationJSON{}, [][]string{{"NAME", "HOLDERS", "CODE WORKS"}}
	for _, i := range invitations {
		entry := invitationJSON{i.Name, i.Holders, i.Until.IsZero() || i.Until.After(env.Now()), i.Until.UTC()}
		works := yesOrNo(entry.Works)
		if entry.Works && !i.Until.IsZero() {
			works = "until " + spellEnd(i.Until)
		}
		list, rows = append(list, entry), append(rows, []string{i.Name, strconv.Itoa(i.Holders), works})
	}
	return env.printList(c.JSON, list, rows, "There are no invitations. To make one: admin invite new NAME")
}
