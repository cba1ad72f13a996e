package command

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ban"
	"ssh-arcade/arcade/internal/words"
)

const maxBanDays = 36500

type adminBanCmd struct {
	Target string `arg:"" help:"A player's name, a key as SHA256:..., an address or a range."`
	For    string `placeholder:"TIME" help:"Such as 30m, 12h or 7d. Without it, until the ban is lifted."`
	NoHide bool   `help:"Leave the player on the boards. Otherwise it is hidden while the ban lasts."`
	reasonFlag
}

func (c *adminBanCmd) Run(env *Env) error {
	until, err := env.endAfter(c.For)
	if err != nil {
		return err
	}
	terms := backend.BanTerms{Reason: printable(c.Reason), Until: until, Hide: !c.NoHide}
	bans, err := env.admin.Ban(env.Ctx, c.Target, terms)
	if err != nil {
		return err
	}
	return env.printBans(false, bans)
}

// endAfter reads a --for flag. Without one there is no end, which is the zero time.
func (env *Env) endAfter(text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	length, err := parseLength(text)
	return env.Now().Add(length), err
}

func spellEnd(end time.Time) string {
	if end.IsZero() {
		return "for good"
	}
	return words.Moment(end)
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

type adminUnbanCmd struct {
	Target string `arg:"" help:"A name, key, address or range, as in admin bans."`
}

func (c *adminUnbanCmd) Run(env *Env) error {
	err := env.admin.Unban(env.Ctx, c.Target)
	return env.confirm(err, "%s may come back.\n", printable(c.Target))
}

type adminBansCmd struct{ jsonFlag }

func (c *adminBansCmd) Run(env *Env) error { return env.printBans(c.JSON, env.admin.Bans()) }

func (env *Env) printBans(asJSON bool, bans []ban.Ban) error {
	type banJSON struct {
		Subject ban.Subject `json:"subject"`
		Name    string      `json:"name"`
		Reason  string      `json:"reason"`
		Until   time.Time   `json:"until,omitzero"`
		Hides   bool        `json:"hides"`
	}
	list, rows := []banJSON{}, [][]string{{"BANNED", "NAME", "UNTIL", "HIDES", "REASON"}}
	for _, b := range bans {
		list = append(list, banJSON{b.Subject, b.Name, b.Reason, b.Until.UTC(), b.Hides != 0})
		rows = append(rows, []string{string(b.Subject), b.Name, spellEnd(b.Until), yesOrNo(b.Hides != 0), b.Reason})
	}
	return env.printList(asJSON, list, rows, "Nobody is banned.")
}
