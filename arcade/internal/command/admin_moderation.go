package command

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
	return c.apply(env, env.admin.UnlockName, "%s may choose a name.\n")
}

type adminReleaseCmd struct {
	Name string `arg:"" help:"The name that a player had before a rename."`
}

func (c *adminReleaseCmd) Run(env *Env) error {
	err := env.admin.ReleaseName(env.Ctx, c.Name)
	return env.confirm(err, "Anyone may choose the name %s.\n", printable(c.Name))
}

type adminHideCmd struct{ playerArg }

func (c *adminHideCmd) Run(env *Env) error {
	return c.apply(env, env.admin.Hide, "%s is hidden, and has lost nothing. To undo it: admin unhide %[1]s\n")
}

type adminUnhideCmd struct{ playerArg }

func (c *adminUnhideCmd) Run(env *Env) error {
	return c.apply(env, env.admin.Unhide, "%s is on the boards.\n")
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
