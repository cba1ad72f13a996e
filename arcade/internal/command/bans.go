package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/ban"
	"ssh-arcade/arcade/internal/player"
)

const maxBanDays = 36500

type adminBanCmd struct {
	Target string `arg:"" help:"A player's name, a key as SHA256:..., an address or a range."`
	For    string `placeholder:"TIME" help:"Such as 30m, 12h or 7d. Without it, until the ban is lifted."`
	reasonFlag
}

func (c *adminBanCmd) Run(env *Env) error {
	template := ban.Ban{Reason: printable(c.Reason)}
	if c.For != "" {
		length, err := parseLength(c.For)
		if err != nil {
			return err
		}
		template.Until = env.Now().Add(length)
	}
	name, subjects, err := env.banSubjects(c.Target)
	if err != nil {
		return err
	}
	var bans []ban.Ban
	for _, subject := range subjects {
		switch {
		case subject.Covers(env.Key, env.Address):
			return fmt.Errorf("a ban on %s would lock you out too", subject)
		case env.Admins[player.Fingerprint(subject)]:
			return fmt.Errorf("%s is an admin's key; take it out of the admin keys first", subject)
		}
		template.Subject, template.Name = subject, name
		bans = append(bans, template)
	}
	if err := env.Ban(env.Ctx, bans); err != nil {
		return err
	}
	return env.printBans(false, bans)
}

func parseLength(text string) (time.Duration, error) {
	length, err := time.ParseDuration(text)
	if number, inDays := strings.CutSuffix(text, "d"); inDays {
		var days int
		days, err = strconv.Atoi(number)
		length = time.Duration(min(max(days, 0), maxBanDays)) * 24 * time.Hour
	}
	if err != nil || length <= 0 {
		return 0, fmt.Errorf("--for takes a time such as 30m, 12h or 7d, not %q", text)
	}
	return length, nil
}

// banSubjects takes a name for all of a player's keys or, for a guest, its address.
func (env *Env) banSubjects(target string) (name string, subjects []ban.Subject, err error) {
	if subject, ok := ban.ParseSubject(target); ok {
		return "", []ban.Subject{subject}, nil
	}
	who, known := env.Players.Find(target)
	if !known {
		return "", nil, fmt.Errorf("%q is no player, key or address", target)
	}
	for _, key := range env.Players.Record(who.ID).Fingerprints {
		subjects = append(subjects, ban.Subject(key))
	}
	for _, s := range env.Sessions.All() {
		if who.Guest && s.Visit.Player().ID == who.ID {
			subject, _ := ban.ParseSubject(s.Address.String())
			subjects = append(subjects, subject)
		}
	}
	if len(subjects) == 0 {
		return "", nil, errors.New(who.Name + " has no known key and is not connected to this node, so there is nothing to ban")
	}
	return who.Name, subjects, nil
}

type adminUnbanCmd struct {
	Target string `arg:"" help:"A name, key, address or range, as in admin bans."`
}

func (c *adminUnbanCmd) Run(env *Env) error {
	_, subjects, _ := env.banSubjects(c.Target) // the player may be gone, and the ban still have its name
	var lift []ban.Subject
	for _, b := range env.Bans.Current() {
		if b.Name != "" && b.Name == c.Target || slices.Contains(subjects, b.Subject) {
			lift = append(lift, b.Subject)
		}
	}
	if len(lift) == 0 {
		return fmt.Errorf("there is no ban on %q; admin bans lists them", c.Target)
	}
	if err := env.Bans.Change(env.Ctx, lift, nil); err != nil {
		return err
	}
	return env.printf("%s may come back.\n", printable(c.Target))
}

type adminBansCmd struct{ jsonFlag }

func (c *adminBansCmd) Run(env *Env) error { return env.printBans(c.JSON, env.Bans.Current()) }

func (env *Env) printBans(asJSON bool, bans []ban.Ban) error {
	type banJSON struct {
		Subject ban.Subject `json:"subject"`
		Name    string      `json:"name"`
		Reason  string      `json:"reason"`
		Until   time.Time   `json:"until,omitzero"`
	}
	list, rows := []banJSON{}, [][]string{{"BANNED", "NAME", "UNTIL", "REASON"}}
	for _, b := range bans {
		until := "for good"
		if !b.Until.IsZero() {
			until = b.Until.UTC().Format("2006-01-02 15:04 UTC")
		}
		list, rows = append(list, banJSON{b.Subject, b.Name, b.Reason, b.Until.UTC()}), append(rows, []string{string(b.Subject), b.Name, until, b.Reason})
	}
	return env.printList(asJSON, list, rows, "Nobody is banned.")
}
