package command

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/roster"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
)

// maxAnnouncement fills two rows of the narrowest screen.
const maxAnnouncement = 110

var errNotAdmin = errors.New("your key is not one of this arcade's admin keys")

const adminName = "admin"

// adminUsageError is a usageError that the list of players' commands would not help with.
type adminUsageError struct{ error }

func (e adminUsageError) Error() string { return e.error.Error() + " (see admin --help)" }

type adminCmd struct {
	List     adminListCmd     `cmd:"" help:"List who is connected, with addresses and keys."`
	Kick     adminKickCmd     `cmd:"" help:"Disconnect a player."`
	Ban      adminBanCmd      `cmd:"" help:"Keep out a player's keys, one key, or an address."`
	Unban    adminUnbanCmd    `cmd:"" help:"Lift a ban."`
	Bans     adminBansCmd     `cmd:"" help:"List the bans."`
	Rename   adminRenameCmd   `cmd:"" help:"Change a player's name."`
	Void     adminVoidCmd     `cmd:"" help:"Take a player's best run on a level off the boards."`
	Remove   adminRemoveCmd   `cmd:"" help:"Remove a community level."`
	Delete   adminDeleteCmd   `cmd:"" help:"Delete a player, with its runs and levels, for good."`
	Announce adminAnnounceCmd `cmd:"" help:"Show a line on every screen for 20 seconds."`
}

// audited logs an admin's command, whatever comes of it.
func (env *Env) audited(line string, run func() error) error {
	fields := []any{"admin", env.Me().Name, "key", string(env.Key), "address", env.Address.String(), "command", line}
	err := run()
	if err != nil {
		fields = append(fields, "error", err)
	}
	env.Log.Info("admin", fields...)
	return err
}

type playerArg struct {
	Name string `arg:"" help:"A player's name."`
}

func (a playerArg) find(env *Env) (player.Player, error) {
	who, known := env.Players.Find(a.Name)
	if !known {
		return who, fmt.Errorf("no player is called %q", a.Name)
	}
	return who, nil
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
	doing, here := map[player.ID]string{}, map[player.ID]bool{}
	people := env.Live.Who(math.MaxInt)
	for _, person := range people {
		doing[person.ID] = person.String()
	}
	list, rows := []sessionJSON{}, [][]string{{"NAME", "DOING", "FOR", "ADDRESS", "KEY"}}
	for _, s := range slices.SortedFunc(slices.Values(env.Sessions.All()), func(a, b *roster.Session) int { return a.Since.Compare(b.Since) }) {
		if s.Visit == env.Visit {
			continue
		}
		who := s.Visit.Player()
		entry := sessionJSON{who.Name, who.Guest, cmp.Or(doing[who.ID], "a command"), s.Address.String(), string(s.Key), s.Since.UTC().Truncate(time.Second)}
		here[who.ID], list = true, append(list, entry)
		rows = append(rows, []string{who.Label(), entry.Doing, env.Now().Sub(s.Since).Truncate(time.Second).String(), entry.Address, entry.Key})
	}
	for _, person := range people {
		if who := env.Players.Get(person.ID); !here[who.ID] {
			list = append(list, sessionJSON{Name: who.Name, Guest: who.Guest, Doing: person.String()})
			rows = append(rows, []string{who.Label(), person.String(), "", "on another node", ""})
		}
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
	who, err := c.find(env)
	if err != nil {
		return err
	}
	connected := slices.ContainsFunc(env.Sessions.All(), func(s *roster.Session) bool { return s.Visit.Player().ID == who.ID })
	if _, atScreens := env.Live.Find(who.ID); !atScreens && !connected {
		return fmt.Errorf("%s is not here just now", who.Name)
	}
	if err := env.Kick(env.Ctx, who.ID, printable(c.Reason)); err != nil {
		return err
	}
	return env.printf("%s is disconnected.\n", who.Name)
}

type adminRenameCmd struct {
	playerArg
	New string `arg:"" help:"The new name."`
}

func (c *adminRenameCmd) Run(env *Env) error {
	who, err := c.find(env)
	if err == nil {
		err = env.Players.Rename(env.Ctx, who.ID, c.New)
	}
	if err != nil {
		return err
	}
	return env.printf("%s is now %s.\n", who.Name, c.New)
}

type adminVoidCmd struct {
	playerArg
	Level string `arg:"" help:"A level, such as maze/1."`
	boardFlags
	All bool `help:"Void all of the player's runs on the level."`
}

func (c *adminVoidCmd) Run(env *Env) error {
	who, err := c.find(env)
	if err != nil {
		return err
	}
	level, err := env.info(c.Level)
	if err != nil {
		return err
	}
	if c.All {
		voided, err := env.VoidAll(env.Ctx, who.ID, level.Key)
		if err != nil {
			return err
		}
		return env.printf("Voided %s of %s on %s.\n", backend.Count(voided, "run"), who.Name, level.ID)
	}
	board, err := c.board(level)
	if err != nil {
		return err
	}
	best, ranked := env.Boards.Standing(board, who.ID)
	if !ranked {
		return fmt.Errorf("%s has no run on that board of %s; --assisted chooses the other", who.Name, level.ID)
	}
	if err := env.Void(env.Ctx, best.Run); err != nil {
		return err
	}
	next := "There is no other."
	if entry, ranked := env.Boards.Standing(board, who.ID); ranked {
		next = "The next best is " + backend.Spell(entry.Score, board.By) + "."
	}
	return env.printf("Voided the run of %s on %s in %s. %s\n", who.Name, level.ID, backend.Spell(best.Score, board.By), next)
}

type adminRemoveCmd struct {
	Level string `arg:"" help:"community/N."`
}

func (c *adminRemoveCmd) Run(env *Env) error {
	id, err := levels.ParseID(c.Level)
	if err != nil {
		return err
	}
	if id.Pack != workshop.CommunityPack {
		return fmt.Errorf("%s is not a community level; a level of the host's goes with its file", id)
	}
	if _, err = env.Workshop.Info(id.Number); err == nil {
		err = env.Workshop.Remove(env.Ctx, id.Number)
	}
	if err != nil {
		return err
	}
	return env.printf("%s is gone.\n", id)
}

type adminDeleteCmd struct{ playerArg }

func (c *adminDeleteCmd) Run(env *Env) error {
	who, err := c.find(env)
	if err != nil {
		return err
	}
	if who.Name != c.Name { // it cannot be undone
		return fmt.Errorf("no player is called exactly %q; did you mean %s?", c.Name, who.Name)
	}
	if err := env.DeletePlayer(env.Ctx, who.ID); err != nil {
		return err
	}
	return env.printf("%s is deleted.\n", who.Name)
}

type adminAnnounceCmd struct {
	Text []string `arg:"" passthrough:"partial" help:"The line to show."`
}

func (c *adminAnnounceCmd) Run(env *Env) error {
	line := printable(env.text(c.Text))
	if line == "" || canvas.Width(line) > maxAnnouncement {
		return fmt.Errorf("an announcement has 1 to %d characters", maxAnnouncement)
	}
	if err := env.Proclaim(env.Ctx, line); err != nil {
		return err
	}
	return env.printf("Announced.\n")
}
