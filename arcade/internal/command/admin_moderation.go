package command

type adminModerationCmds struct {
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

type adminRenameCmd struct {
	playerArg
	New    string `arg:"" help:"The new name."`
	NoLock bool   `help:"Leave the player free to change it, and the old name free to be taken."`
}

func (c *adminRenameCmd) Run(env *Env) error {
	who, err := env.admin.Find(c.Name)
	if err == nil {
		err = env.admin.ImposeName(env.Ctx, who.ID, c.New, !c.NoLock)
	}
	if err != nil {
		return err
	}
	if c.NoLock {
		return env.printf("%s is now %s.\n", who.Name, c.New)
	}
	return env.printf("%s is now %s. The name is locked until: admin unlock %[2]s\n", who.Name, c.New)
}

type adminUnlockCmd struct{ playerArg }

func (c *adminUnlockCmd) Run(env *Env) error {
	who, err := env.admin.Find(c.Name)
	if err == nil {
		err = env.admin.UnlockName(env.Ctx, who.ID)
	}
	if err != nil {
		return err
	}
	return env.printf("%s may choose a name.\n", who.Name)
}

type adminReleaseCmd struct {
	Name string `arg:"" help:"The name that a player had before a rename."`
}

func (c *adminReleaseCmd) Run(env *Env) error {
	if err := env.admin.ReleaseName(env.Ctx, c.Name); err != nil {
		return err
	}
	return env.printf("Anyone may choose the name %s.\n", printable(c.Name))
}

type adminHideCmd struct{ playerArg }

func (c *adminHideCmd) Run(env *Env) error {
	who, err := env.admin.Find(c.Name)
	if err == nil {
		err = env.admin.Hide(env.Ctx, who.ID)
	}
	if err != nil {
		return err
	}
	return env.printf("%s is hidden, and has lost nothing. To undo it: admin unhide %[1]s\n", who.Name)
}

type adminUnhideCmd struct{ playerArg }

func (c *adminUnhideCmd) Run(env *Env) error {
	who, err := env.admin.Find(c.Name)
	if err == nil {
		err = env.admin.Unhide(env.Ctx, who.ID)
	}
	if err != nil {
		return err
	}
	return env.printf("%s is on the boards.\n", who.Name)
}

type adminRestrictedCmd struct{ jsonFlag }

func (c *adminRestrictedCmd) Run(env *Env) error {
	type playerJSON struct {
		Name       string `json:"name"`
		Hidden     bool   `json:"hidden"`
		ByBan      bool   `json:"by_ban"`
		NameLocked bool   `json:"name_locked"`
	}
	list, rows := []playerJSON{}, [][]string{{"NAME", "HIDDEN", "NAME LOCKED"}}
	for _, who := range env.admin.Restricted() {
		entry := playerJSON{who.Name, who.Hidden, who.Hidden && !who.HiddenByAdmin, who.NameLocked}
		hidden := yesOrNo(who.Hidden)
		if entry.ByBan {
			hidden = "while banned"
		}
		list, rows = append(list, entry), append(rows, []string{who.Label(), hidden, yesOrNo(who.NameLocked)})
	}
	return env.printList(c.JSON, list, rows, "Nobody is hidden, and no name is locked.")
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}
