package command

import (
	"context"
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/levels"
)

// maxAnnouncement fills two rows of the narrowest screen.
const maxAnnouncement = 110

const adminName = "admin"

type adminCmd struct {
	List     adminListCmd     `cmd:"" help:"List who is connected, with addresses and keys."`
	Kick     adminKickCmd     `cmd:"" help:"Disconnect a player."`
	Ban      adminBanCmd      `cmd:"" help:"Keep out a player's keys, one key, or an address, and hide the player."`
	Unban    adminUnbanCmd    `cmd:"" help:"Lift a ban."`
	Bans     adminBansCmd     `cmd:"" help:"List the bans."`
	Rename   adminRenameCmd   `cmd:"" help:"Change a player's name, and lock it."`
	Void     adminVoidCmd     `cmd:"" help:"Take a player's best run on a level off the boards."`
	Rushes   adminRushesCmd   `cmd:"" help:"List the rushes whose timing no person could produce."`
	VoidRush adminVoidRushCmd `cmd:"" help:"Take a rush off the ladder."`
	Remove   adminRemoveCmd   `cmd:"" help:"Remove a community level."`
	Delete   adminDeleteCmd   `cmd:"" help:"Delete a player, with its runs and levels, for good."`
	Announce adminAnnounceCmd `cmd:"" help:"Show a line on every screen for 20 seconds."`

	Set     adminSetCmd     `cmd:"" help:"Set the arcade's name or its welcome text."`
	Pack    adminPackCmd    `cmd:"" help:"Add, hide, show, remove and list packs."`
	Reload  adminReloadCmd  `cmd:"" help:"Read the --levels paths and the admin keys again, on every node."`
	Contest adminContestCmd `cmd:"" help:"Create, extend or cancel a contest."`

	Unlock     adminUnlockCmd     `cmd:"" help:"Let a renamed player choose a name again."`
	Release    adminReleaseCmd    `cmd:"" help:"Let players choose a name that a rename took out of use."`
	Hide       adminHideCmd       `cmd:"" help:"Take a player and its levels off every board, list and feed."`
	Unhide     adminUnhideCmd     `cmd:"" help:"Put a hidden player back."`
	Restricted adminRestrictedCmd `cmd:"" help:"List the players who are hidden or have a locked name."`

	Rules      adminRulesCmd      `cmd:"" help:"Say who may come in, and who may publish."`
	Close      adminCloseCmd      `cmd:"" help:"Let in only admins, listed keys and holders of an invitation."`
	Open       adminOpenCmd       `cmd:"" help:"Let everyone in again."`
	Guests     adminGuestsCmd     `cmd:"" help:"Turn players without a key on or off."`
	Keys       adminKeysCmd       `cmd:"" help:"Change the list of keys that a closed arcade lets in."`
	Invite     adminInviteCmd     `cmd:"" help:"Make and end invitation codes."`
	Publishing adminPublishingCmd `cmd:"" help:"Turn publishing on or off, or have it wait for approval."`
	Review     adminReviewCmd     `cmd:"" help:"Look at, approve and reject the levels that wait."`
}

// audited runs a command as an admin's, if the key is one.
func (env *Env) audited(line string, run func() error) (err error) {
	env.admin, err = env.Admin()
	if err != nil {
		return err
	}
	return env.admin.Audit(line, run)
}

type playerArg struct {
	Name string `arg:"" help:"A player's name."`
}

// apply does something to the player, and confirms it with a format that takes the player's name.
func (c playerArg) apply(env *Env, do func(context.Context, player.ID) error, format string) error {
	who, err := env.admin.Find(c.Name)
	if err == nil {
		err = do(env.Ctx, who.ID)
	}
	return env.confirm(err, format, who.Name)
}

type adminListCmd struct{ jsonFlag }

func (c *adminListCmd) Run(env *Env) error {
	type sessionJSON struct {
		Name    string    `json:"name"`
		Guest   bool      `json:"guest"`
		Doing   string    `json:"doing"`
		Address string    `json:"address"`
		Key     string    `json:"key"`
		Since   time.Time `json:"since,omitzero"`
	}
	list, rows := []sessionJSON{}, [][]string{{"NAME", "DOING", "FOR", "ADDRESS", "KEY"}}
	for _, s := range env.admin.Connections() {
		entry := sessionJSON{Name: s.Who.Name, Guest: s.Who.Guest, Doing: "a command", Key: string(s.Key)}
		if s.Doing != nil {
			entry.Doing = words.Doing(*s.Doing)
		}
		row := []string{s.Who.Label(), entry.Doing, "", "on another node", entry.Key}
		if s.Address.IsValid() {
			entry.Address, entry.Since = s.Address.String(), s.Since.UTC().Truncate(time.Second)
			row[2], row[3] = env.Now().Sub(s.Since).Truncate(time.Second).String(), entry.Address
		}
		list, rows = append(list, entry), append(rows, row)
	}
	return env.printList(c.JSON, list, rows, "Nobody else is connected.")
}

type reasonFlag struct {
	Reason string `placeholder:"TEXT" help:"What they are told."`
}

type adminKickCmd struct {
	playerArg
	reasonFlag
}

func (c *adminKickCmd) Run(env *Env) error {
	who, err := env.admin.Find(c.Name)
	if err != nil {
		return err
	}
	err = env.admin.Kick(env.Ctx, who, printable(c.Reason))
	return env.confirm(err, "%s is disconnected.\n", who.Name)
}

type adminVoidCmd struct {
	playerArg
	Level string `arg:"" help:"A level, such as maze/1."`
	boardFlags
	All bool `help:"Void all of the player's runs on the level."`
}

func (c *adminVoidCmd) Run(env *Env) error {
	who, err := env.admin.Find(c.Name)
	if err != nil {
		return err
	}
	level, err := env.info(c.Level)
	if err != nil {
		return err
	}
	if c.All {
		voided, err := env.admin.VoidAll(env.Ctx, who.ID, level.Key)
		return env.confirm(err, "Voided %s of %s on %s.\n", words.Count(voided, "run"), who.Name, level.ID)
	}
	board, err := c.board(level)
	if err != nil {
		return err
	}
	best, ranked := env.admin.Standing(board, who.ID)
	if !ranked {
		return fmt.Errorf("%s has no run on that board of %s; --assisted chooses the other", who.Name, level.ID)
	}
	if err := env.admin.Void(env.Ctx, best.Run); err != nil {
		return err
	}
	next := "There is no other."
	if entry, ranked := env.admin.Standing(board, who.ID); ranked {
		next = "The next best is " + words.Spell(entry.Score, board.By) + "."
	}
	return env.printf("Voided the run of %s on %s in %s. %s\n", who.Name, level.ID, words.Spell(best.Score, board.By), next)
}

type adminRemoveCmd struct {
	Level string `arg:"" help:"community/N."`
}

func (c *adminRemoveCmd) Run(env *Env) error {
	id, err := levels.ParseID(c.Level)
	if err == nil {
		err = env.admin.Remove(env.Ctx, id)
	}
	return env.confirm(err, "%s is gone.\n", id)
}

type adminDeleteCmd struct{ playerArg }

func (c *adminDeleteCmd) Run(env *Env) error {
	who, err := env.admin.Find(c.Name)
	if err != nil {
		return err
	}
	if who.Name != c.Name { // it cannot be undone
		return fmt.Errorf("no player is called exactly %q; did you mean %s?", c.Name, who.Name)
	}
	err = env.admin.Delete(env.Ctx, who.ID)
	return env.confirm(err, "%s is deleted.\n", who.Name)
}

type adminAnnounceCmd struct {
	Text []string `arg:"" passthrough:"partial" help:"The line to show."`
}

func (c *adminAnnounceCmd) Run(env *Env) error {
	line := printable(env.text(c.Text))
	if line == "" || canvas.Width(line) > maxAnnouncement {
		return fmt.Errorf("an announcement has 1 to %d characters", maxAnnouncement)
	}
	err := env.admin.Announce(env.Ctx, line)
	return env.confirm(err, "Announced.\n")
}
