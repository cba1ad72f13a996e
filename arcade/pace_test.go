package arcade

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/store/pgtest"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// oldRun is the statements with which the release stored a run of bob's on the level of ada's first maze run.
// Its 17 keys came some milliseconds apart. Blob is the database's format for bytes.
func oldRun(id, first, gap int, logged bool, blob string) string {
	var log games.Log
	for i, letter := range "llluurrrrrrrrdddd" {
		d, _ := grid.DirOf(letter)
		log = append(log, games.Move{Dir: d, Millis: uint32(first + i*gap)})
	}
	statements := fmt.Sprintf(`INSERT INTO runs (player, id, level, moves, pushes, millis, assisted, at)
		SELECT (SELECT id FROM players WHERE name = 'bob'), %d, level, 17, 0, %d, false, at
		FROM runs WHERE moves = 17 ORDER BY seq LIMIT 1;`, id, first+16*gap)
	if logged {
		insert := `INSERT INTO run_logs SELECT seq, ` + blob + ` FROM runs WHERE id = %d;`
		statements += fmt.Sprintf(insert, []byte(log.Pack()), id)
	}
	return statements
}

const sqliteBlob, postgresBlob = `x'%x'`, `'\x%x'`

// oldRuns are one that was never too fast, one that was, one without its log, and one that now ends past the limit.
func oldRuns(blob string) string {
	return oldRun(1, 700, 30, true, blob) + oldRun(2, 900, 5, true, blob) +
		oldRun(3, 1300, 0, false, blob) + oldRun(4, 19_900, 1, true, blob)
}

func (s *site) hasPacedTheOldRuns() {
	s.t.Helper()
	for range 2 {
		s.says("bob", "export", `"ms":1180`, `"ms":1380`, `"ms":1300`, `"ms":20380`)
		if got := s.top("maze/1"); len(got) != 2 || got[0].Name != "bob" || got[0].MS != 1180 {
			s.t.Errorf("the board is %+v", got)
		}
		s.restart()
	}
	s.says("bob", "solution maze/1", "llluurrrrrrrrdddd")
}

func withOldRunsInTheReleasedFolder(s *site) {
	withReleasedFolder(s)
	db := s.database()
	must(db.Exec(oldRuns(sqliteBlob)))
	must(0, db.Close())
}

func TestStoredRunsAreRankedAtTheTopSpeed(t *testing.T) {
	s := newSite(t, withOldRunsInTheReleasedFolder)
	s.hasPacedTheOldRuns()
	s.stop()
	database := filepath.Join(s.config.Data, databaseFile)
	must(0, os.Rename(database+".v4.bak", database)) // as an old backup is restored
	s.start()
	s.hasPacedTheOldRuns()
}

func TestRunsThatMoveToPostgresAreRankedAtTheTopSpeed(t *testing.T) {
	url := pgtest.URL(t)
	newSite(t, withOldRunsInTheReleasedFolder, func(s *site) {
		must(Migrate(t.Context(), s.config.Data, url))
		s.config.Store = url
	}).hasPacedTheOldRuns()
}

func TestRunsInPostgresAreRankedAtTheTopSpeedEvenFromAnOlderNode(t *testing.T) {
	url := pgtest.URL(t)
	pgtest.Exec(t, url, string(must(os.ReadFile(releaseData+"postgres.sql"))))
	pgtest.Exec(t, url, oldRuns(postgresBlob))
	s := newSite(t, func(s *site) { s.config.Store = url })
	s.hasPacedTheOldRuns()

	const note = `INSERT INTO changes (kind, thing, node) VALUES ('run', 5, 1)`
	pgtest.Exec(t, url, oldRun(5, 600, 2, true, postgresBlob)+note)
	s.comesToSay(guest, "top maze/1 --json", `"ms":1080`)
	s.stop()
	pgtest.Exec(t, url, oldRun(6, 500, 2, true, postgresBlob))
	s.start()
	s.says(guest, "top maze/1 --json", `"ms":980`)
}

// pasteTheDaily wins today's maze in one burst.
func (s *site) pasteTheDaily(who string) *console {
	c := s.connect(who, "play "+todaysMaze).send(enter).sees("tab run")
	s.advance(10 * time.Second)
	c.send(keysFor(s.solve(s.board(todaysMaze)))).settle()
	s.advance(15 * time.Second)
	return c.sees("YOU WIN", "Not ranked")
}

func TestADailyRunThatIsNotRankedKeepsTheStreak(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob")
	s.pasteTheDaily("phone").sees("Streak: 1 day").send("q").sees("√ not ranked").drop()
	s.restart()
	s.says("phone", "daily --json", `"streak":1`, "maze unranked")
	s.says("ada", "daily --json", `"streak":0`)
	s.ok("phone", "link "+linkCode.FindString(s.ok("ada", "link")))
	s.restart()
	s.says("ada", "daily --json", `"streak":1`)
	if got := strings.ReplaceAll(s.ok("ada", "export"), "\n", ""); !strings.Contains(got, `"assisted":[]`) ||
		!strings.Contains(got, `"unranked":[{"level":"`+todaysMaze) {
		t.Errorf("the export is %s", got)
	}

	s.advance(24 * time.Hour)
	s.pasteTheDaily("bob").drop() // a day late
	s.says("bob", "daily --json", `"streak":0`)
	s.says("ada", "daily --json", `"streak":1`)
	s.ok("ada", "delete ada")
	s.says("ada", "daily --json", `"streak":0`)
}

func TestAnUnrankedDailyKeepsTheStreakOnEveryNode(t *testing.T) {
	a, b := newNodes(t)
	a.pasteTheDaily("ada")
	b.comesToSay("ada", "daily --json", `"streak":1`)
}
