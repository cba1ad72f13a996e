package arcade

import (
	"encoding/json"
	"strings"
	"testing"
)

type exported struct {
	Name      string
	Keys      []string
	Runs      []struct{ Level, Route, Board string }
	Positions []struct{ Level, Route string }
	Assisted  []struct{ Level string }
	Levels    []struct{ Level, Title, Board string }
}

func (s *site) export(who string) (all exported) {
	must(0, json.Unmarshal([]byte(s.ok(who, "export")), &all))
	return all
}

// furnish gives ada some of everything that is stored.
func (s *site) furnish() {
	s.named("ada")
	s.ok("phone", "link "+linkCode.FindString(s.ok("ada", "link")))
	s.ok("ada", "upload Haul", shortHaul)
	s.ok("ada", "upload Ring --draft", ringMaze)
	s.ok("ada", "submit community/1", "rr")
	s.connect("ada", "play community/1").send("t").sees("Use help").send("y").sees("!Use help", "assisted").drop()
	s.rushed("ada", 7)
	s.opensAndPlays("ada", "classic/1", easyRoute).sees("#1 of 1").drop()
	s.connect("ada", "play "+todaysMaze).send(enter).sees("tab run").drop()
	s.connect("ada", "play classic/2").send(keysFor(hardRoute[:5])).sees("Moves 5 ").drop()
	s.ok("ada", "link")
	s.restart()
}

func TestAPlayerExportsAndDeletesEverything(t *testing.T) {
	s := newSite(t)
	s.furnish()
	got := s.export("phone")
	if got.Name != "ada" || len(got.Keys) != 2 || len(got.Runs) != 2 || got.Runs[1].Route != easyRoute || got.Runs[1].Board != s.ok(guest, "show classic/1") ||
		got.Positions[0].Route != hardRoute[:5] || got.Assisted[0].Level != "community/1" || len(got.Levels) != 2 {
		t.Errorf("exported %+v", got)
	}
	s.refused("ada", "delete", 1, "delete ada")
	s.refused("bob", "delete ada", 1, "to go ahead")
	open := s.connect("phone", "play classic/2").send(keysFor(hardRoute[5:7])).sees("Moves 7 ")
	s.ok("ada", "delete ada")
	open.dismissed("has been deleted")
	s.says("ada", "whoami --json", `"keys":1`, `!"ada"`)
	s.says("ada", "top --json", `"entries":[]`)
	s.stop()
	for table := range strings.FieldsSeq("players player_keys links runs run_logs positions assists attempts drafts published") {
		var rows int
		if err := s.database().QueryRow(`SELECT count(*) FROM ` + table).Scan(&rows); err != nil || rows > 0 {
			t.Errorf("%s has %d rows, %v", table, rows, err)
		}
	}
}
