package command

import (
	"errors"
	"maps"
	"slices"

	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/moderation"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/words"
)

type adminRulesCmd struct{ jsonFlag }

func (c *adminRulesCmd) Run(env *Env) error {
	rules := env.admin.Rules()
	report := struct {
		Closed     bool             `json:"closed"`
		Guests     moderation.Value `json:"guests"`
		Publishing moderation.Value `json:"publishing"`
		Keys       int              `json:"keys"`
		Waiting    int              `json:"waiting"`
	}{
		rules.Of(moderation.Entry) != moderation.On, rules.Of(moderation.Guests), rules.Of(moderation.Publishing),
		len(rules.Keys), len(env.admin.Waiting()),
	}
	if c.JSON {
		return env.printJSON(report)
	}
	entry, publishing := "open to everyone", string(report.Publishing)
	if report.Closed {
		entry = "closed to all but admins, " + words.Count(report.Keys, "listed key") + " and holders of an invitation"
	}
	if report.Waiting > 0 {
		publishing += "; admin review list has " + words.Count(report.Waiting, "level")
	}
	return env.printTable([][]string{{"Entry", entry}, {"Guests", string(report.Guests)}, {"Publishing", publishing}})
}

func (env *Env) setRule(rule moderation.Rule, value moderation.Value) error {
	if err := env.admin.SetRule(env.Ctx, rule, value); err != nil {
		return err
	}
	return new(adminRulesCmd).Run(env)
}

type adminCloseCmd struct{}

func (*adminCloseCmd) Run(env *Env) error { return env.setRule(moderation.Entry, moderation.Off) }

type adminOpenCmd struct{}

func (*adminOpenCmd) Run(env *Env) error { return env.setRule(moderation.Entry, moderation.On) }

type adminGuestsCmd struct {
	Value moderation.Value `arg:"" enum:"on,off" help:"on or off."`
}

func (c *adminGuestsCmd) Run(env *Env) error { return env.setRule(moderation.Guests, c.Value) }

type adminPublishingCmd struct {
	Value moderation.Value `arg:"" enum:"on,off,approval" help:"on, off or approval."`
}

func (c *adminPublishingCmd) Run(env *Env) error { return env.setRule(moderation.Publishing, c.Value) }

type adminKeysCmd struct {
	Add    adminKeysAddCmd    `cmd:"" help:"Put keys on the list."`
	Remove adminKeysRemoveCmd `cmd:"" help:"Take keys off it."`
	List   adminKeysListCmd   `cmd:"" help:"Print it."`
}

type keysArg struct {
	Keys []string `arg:"" optional:"" help:"Players' names, or keys as SHA256:... Without any, a file of keys on stdin."`
}

func (c *keysArg) read(env *Env) (keys []keyfile.Key, err error) {
	for _, target := range c.Keys {
		some, err := env.admin.KeysOf(target)
		if err != nil {
			return nil, err
		}
		keys = append(keys, some...)
	}
	if len(keys) > 0 {
		return keys, nil
	}
	file, err := env.readStdin()
	if err != nil {
		return nil, err
	}
	keys, err = keyfile.Parse(file)
	for i := range keys {
		keys[i].Comment = printable(keys[i].Comment)
	}
	if err == nil && len(keys) == 0 {
		return nil, errors.New("the file has no keys")
	}
	return keys, err
}

type adminKeysAddCmd struct{ keysArg }

func (c *adminKeysAddCmd) Run(env *Env) error {
	keys, err := c.read(env)
	if err == nil {
		err = env.admin.SetListed(env.Ctx, keys, true)
	}
	if err != nil {
		return err
	}
	return env.printListed()
}

type adminKeysRemoveCmd struct{ keysArg }

func (c *adminKeysRemoveCmd) Run(env *Env) error {
	keys, err := c.read(env)
	if err != nil {
		return err
	}
	listed := env.admin.Rules().Keys
	if !slices.ContainsFunc(keys, func(key keyfile.Key) bool { _, is := listed[key.Fingerprint]; return is }) {
		return errors.New("no such key is on the list; admin keys list prints it")
	}
	if err := env.admin.SetListed(env.Ctx, keys, false); err != nil {
		return err
	}
	return env.printListed()
}

func (env *Env) printListed() error {
	return env.printf("The list has %s.\n%s", words.Count(len(env.admin.Rules().Keys), "key"), env.stillOpen())
}

// stillOpen warns an admin who may think that a list or a code closes the arcade by itself.
func (env *Env) stillOpen() string {
	if env.admin.Rules().Of(moderation.Entry) == moderation.On {
		return "The arcade is open to everyone until you run: admin close\n"
	}
	return ""
}

type adminKeysListCmd struct{ jsonFlag }

func (c *adminKeysListCmd) Run(env *Env) error {
	type keyJSON struct {
		Key     player.Fingerprint `json:"key"`
		Name    string             `json:"name"`
		Comment string             `json:"comment"`
	}
	list, rows, listed := []keyJSON{}, [][]string{{"KEY", "NAME", "COMMENT"}}, env.admin.Rules().Keys
	for _, key := range slices.Sorted(maps.Keys(listed)) {
		entry := keyJSON{key, env.admin.OwnerOf(key), listed[key]}
		list, rows = append(list, entry), append(rows, []string{string(key), entry.Name, entry.Comment})
	}
	return env.printList(c.JSON, list, rows, "No key is listed. To add some: admin keys add < FILE")
}
