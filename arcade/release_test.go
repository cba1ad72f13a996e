package arcade

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade/internal/store/pgtest"
)

// releaseData holds what the release wrote. testdata/README.md says what is in it.
const releaseData = "testdata/9e2d791/"

// transcript is what the release said of its data, just before it stopped.
type transcript struct {
	At             time.Time
	HostKey        string `json:"host_key"`
	LinkCode       string `json:"link_code"`
	DailyMaze      string `json:"daily_maze"`
	DailyMazeRoute string `json:"daily_maze_route"`
	Answers        []struct{ Who, Command, Printed string }
}

func readTranscript(name string) (said transcript) {
	must(0, json.Unmarshal(must(os.ReadFile(releaseData+name)), &said))
	return said
}

// resume sets a site's clock to when the transcript was taken.
func (said transcript) resume(s *site) { s.clock.Store(said.At.UnixNano()) }

func withReleasedFolder(s *site) { must(0, os.CopyFS(s.config.Data, os.DirFS(releaseData+"folder"))) }

func TestTheReleasesFolderOpensWhole(t *testing.T) {
	said := readTranscript("sqlite.json")
	newSite(t, withAdmin, said.resume, withReleasedFolder).hasAllOf(said)
}

func TestTheReleasesBackupOpensWhole(t *testing.T) {
	said := readTranscript("sqlite.json")
	newSite(t, withAdmin, said.resume, func(s *site) {
		must(Restore(t.Context(), s.config.Data, bytes.NewReader(must(os.ReadFile(releaseData+"backup.tar.gz")))))
	}).hasAllOf(said)
}

func TestTheReleasesPostgresDatabaseOpensWhole(t *testing.T) {
	said, url := readTranscript("postgres.json"), pgtest.URL(t)
	pgtest.Exec(t, url, string(must(os.ReadFile(releaseData+"postgres.sql"))))
	newSite(t, withAdmin, said.resume, func(s *site) { s.config.Store = url }).hasAllOf(said)
}

func TestTheReleasesFolderMovesToPostgresWhole(t *testing.T) {
	said, url := readTranscript("sqlite.json"), pgtest.URL(t)
	newSite(t, withAdmin, said.resume, withReleasedFolder, func(s *site) {
		must(Migrate(t.Context(), s.config.Data, url))
		s.config.Store = url
	}).hasAllOf(said)
}

func (s *site) hasAllOf(said transcript) {
	s.answersAs(said)
	s.restart() // what the migrations left on disk has to say the same
	s.answersAs(said)
	s.showsTheReleasesData(said)
	s.buildsOnTheReleasesData(said)
}

var sshPort = regexp.MustCompile(`ssh -p \d+ \S+?("|$)`)

func (s *site) answersAs(said transcript) {
	if got := gossh.FingerprintSHA256(must(gossh.NewPublicKey(s.arcade.hostKey.Public()))); got != said.HostKey {
		s.t.Errorf("the host key is %s, and was %s", got, said.HostKey)
	}
	for _, answer := range said.Answers {
		now := strings.ReplaceAll(s.ok(answer.Who, answer.Command), strings.Repeat("rl", 50_000), "50000(rl)")
		now, then := sshPort.ReplaceAllString(now, "ssh$1"), sshPort.ReplaceAllString(answer.Printed, "ssh$1")
		then = underTodaysRules(answer.Command, then)
		for _, loss := range lostSince("", decodedIfJSON(then), decodedIfJSON(now)) {
			s.t.Errorf("%s, for %s: %s", answer.Command, answer.Who, loss)
		}
	}
}

// underTodaysRules amends an answer of the release where the same runs now rank differently.
func underTodaysRules(command, printed string) string {
	switch command {
	case "top classic/2 --by pushes --json": // ada has as few pushes as bob, but more moves
		return strings.ReplaceAll(printed, `"rank":1,"name":"ada"`, `"rank":2,"name":"ada"`)
	case "top --json", "top --week --json": // her two mazes earn by their times, on SQLite and on PostgreSQL
		return strings.NewReplacer(`"points":486`, `"points":476`, `"points":495`, `"points":487`).Replace(printed)
	}
	return printed
}

// showsTheReleasesData looks at what no command prints.
func (s *site) showsTheReleasesData(said transcript) {
	s.refused("mallory", "whoami", 1, "spam")
	s.connect("ada", "").sees("bob beat your record on classic/2").drop()
	s.connect("bob", "play classic/2").sees("Moves 8 ").send("yy").sees("Moves 10 ").drop()
	s.connect("bob", "play classic/1").sees("assisted").drop()
	s.connect("bob", "play maze/2").sees("Ready?", "!assisted").drop() // the release marked him for its routes
	s.connect("cy", "play classic/2").send("b").sees("100041").send("p").sees("replay of cy", "Move 0/100041").
		send("\x1b[F").sees("Move 100041/100041", "Pushes 13").drop()
	s.connect("bob", "play "+said.daily("maze")).sees("only practice").drop()
}

// buildsOnTheReleasesData checks that what is new takes its place beside what was there.
func (s *site) buildsOnTheReleasesData(said transcript) {
	s.ok("tablet", "link "+said.LinkCode)
	s.says("tablet", "whoami --json", `"name":"cy"`, `"keys":2`)
	s.refused("dee", "name ADA", 1, "taken")
	s.opensAndPlays("dee", "classic/2", hardRoute).sees("#1 of 3").drop()
	s.refused("dee", "upload Copy", 1, "community/1", shortHaul)
	if got := s.ok("dee", "upload New", "###########\n#@  $    .#\n###########\n"); got != "community/5\n" {
		s.t.Errorf("after community/4 was withdrawn, the next level is %q", got)
	}
	s.advance(24 * time.Hour)
	if got := s.ok("ada", "show "+said.daily("maze")); got != said.DailyMaze {
		s.t.Errorf("the daily maze is\n%s", got)
	}
	s.says("ada", "solution "+said.daily("maze"), said.DailyMazeRoute)
}

func (said transcript) daily(game string) string {
	return "daily-" + game + "/" + said.At.Format("20060102")
}

func decodedIfJSON(text string) (value any) {
	if json.Unmarshal([]byte(text), &value) != nil {
		return text
	}
	return value
}

// lostSince lists where a JSON value differs from an earlier one, apart from fields that it has gained.
func lostSince(path string, then, now any) (losses []string) {
	switch then := then.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name, value := range then {
			losses = append(losses, lostSince(path+"."+name, value, fields[name])...)
		}
	case []any:
		items, isList := now.([]any)
		if !isList || len(items) != len(then) {
			return []string{fmt.Sprintf("%s is %.200v, and was %v", path, now, then)}
		}
		for i := range then {
			losses = append(losses, lostSince(fmt.Sprintf("%s[%d]", path, i), then[i], items[i])...)
		}
	default:
		if now != then {
			return []string{fmt.Sprintf("%s is %.200q, and was %q", path, fmt.Sprint(now), fmt.Sprint(then))}
		}
	}
	return losses
}

func TestOnlyANewFieldIsNoLoss(t *testing.T) {
	const then = `{"runs": [{"route": "ddR"}], "levels": []}`
	for now, want := range map[string]int{
		`{"runs": [{"route": "ddR", "new": 1}], "levels": [], "new": 1}`: 0,
		`{"runs": [{"route": ""}], "levels": []}`:                        1,
		`{"runs": [{}], "levels": null}`:                                 2,
		`{"runs": [], "levels": [1]}`:                                    2,
	} {
		if losses := lostSince("", decodedIfJSON(then), decodedIfJSON(now)); len(losses) != want {
			t.Errorf("%s has the losses %q, want %d", now, losses, want)
		}
	}
}
