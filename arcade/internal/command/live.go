package command

import (
	"cmp"
	"fmt"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/levels"
)

func (env *Env) game(name string) (*levels.Game, error) {
	var names []string
	for _, game := range env.Games() {
		if game.Name == name {
			return game, nil
		}
		names = append(names, game.Name)
	}
	return nil, usageError{fmt.Errorf("there is no game %q; the games are %s", name, strings.Join(names, ", "))}
}

type watchCmd struct {
	Name string `arg:"" help:"A player who is here."`
}

func (c *watchCmd) Run(env *Env) error {
	who, err := env.FindWatchable(c.Name)
	if err != nil {
		return err
	}
	return env.screens(backend.Start{Watch: &who.ID})
}

type whoCmd struct{ jsonFlag }

func (c *whoCmd) Run(env *Env) error {
	type personJSON struct {
		Name   string `json:"name"`
		Guest  bool   `json:"guest"`
		Level  string `json:"level"`
		Racing bool   `json:"racing"`
	}
	list, rows, people := []personJSON{}, [][]string{{"NAME", "DOING"}}, env.Who(maxTop)
	if err := env.Share().Hold().Set(len(people) * rowBytes); err != nil {
		return err
	}
	for _, person := range people {
		who := env.Player(person.ID)
		entry := personJSON{Name: who.Name, Guest: who.Guest, Racing: person.Racing}
		if person.Level.Pack != "" {
			entry.Level = person.Level.String()
		}
		list, rows = append(list, entry), append(rows, []string{who.Label(), words.Doing(person.Doing)})
	}
	return env.printList(c.JSON, list, rows, "Nobody is playing just now. Be the first: "+env.SSHLine())
}

type dailyCmd struct{ jsonFlag }

func (c *dailyCmd) Run(env *Env) error {
	today := env.Day(env.Today())
	report := struct {
		Date   string   `json:"date"`
		Levels []string `json:"levels"`
		Streak int      `json:"streak"`
		Share  string   `json:"share"`
	}{Date: today.Date.String(), Streak: today.Streak, Share: words.ShareLine(today, env.ArcadeName(), env.SSHLine())}
	var text strings.Builder
	for _, result := range today.Results {
		report.Levels = append(report.Levels, result.ID.String())
		fmt.Fprintf(&text, "%s -t play %s\n", env.SSHLine(), result.ID)
	}
	if c.JSON {
		return env.printJSON(report)
	}
	return env.printf("%s%s\n", &text,
		cmp.Or(report.Share, "Your streak is "+words.Count(report.Streak, "day")+". Win either to add today."))
}
