package arcade

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/store/pgtest"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

const runsEach = 10

// stock fills a data folder. Each player has runsEach runs, on as many built-in
// levels, and one of them on classic/1. Each log takes 200 bytes.
func stock(b *testing.B, runs int) Config {
	config := Config{Data: b.TempDir()}
	a := must(Open(b.Context(), config))
	db := must(sql.Open("sqlite", filepath.Join(config.Data, databaseFile)))
	for _, pack := range a.services.Catalog.Packs() {
		for _, level := range pack.Levels {
			must(db.Exec(`INSERT INTO levels VALUES (?, ?, 1, '')`, level.Key, level.Game.Name))
		}
	}
	must(0, a.Close())
	must(db.Exec(fmt.Sprintf(`BEGIN;
		CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT %[1]d) SELECT i FROM n;
		INSERT INTO players (id, name, skeleton) SELECT i, 'p' || i, i FROM n WHERE i < %[2]d;
		INSERT INTO player_keys SELECT 'SHA256:' || hex(randomblob(21)), id FROM players;
		INSERT INTO runs (id, player, level, moves, pushes, millis, assisted, at)
			SELECT abs(random()), i %% %[2]d, (SELECT key FROM levels WHERE rowid = iif(i < %[2]d, 1, 2 + (i %% %[2]d * 7 + i / %[2]d) %% 130)),
				100 + abs(random() %% 900), 20 + abs(random() %% 80), abs(random() %% 60000), 0, i * 10000 FROM n;
		INSERT INTO run_logs SELECT seq, zeroblob(200) FROM runs;
		COMMIT`, runs, runs/runsEach)))
	must(0, db.Close())
	return config
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func easyWin(a *Arcade) (levels.Level, leaderboard.Win) {
	easy := must(a.services.Catalog.Load(levels.ID{Pack: "classic", Number: 1}))
	return easy, must(leaderboard.NewWin(must(games.Follow(easy.Board, easyRoute))))
}

func BenchmarkStoredRuns(b *testing.B) {
	for _, runs := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(runs), func(b *testing.B) {
			config := stock(b, runs)
			b.Run("start", func(b *testing.B) {
				for b.Loop() {
					must(0, must(Open(b.Context(), config)).Close())
				}
			})
			before := liveHeap()
			a := must(Open(b.Context(), config))
			defer a.Close()
			held := liveHeap() - before
			easy, win := easyWin(a)
			boards, board, random := a.services.Boards, leaderboard.MainBoard(easy.Info), rand.New(rand.NewPCG(1, 1))
			anyone := func() leaderboard.PlayerID { return leaderboard.PlayerID(random.IntN(runs / runsEach)) }
			if boards.Size(board) != runs/runsEach {
				b.Fatalf("the board has %d players", boards.Size(board))
			}
			b.Run("top-ten", func(b *testing.B) {
				for b.Loop() {
					boards.Top(board, 0, 10)
				}
				b.ReportMetric(held/(1<<20), "MiB-held")
			})
			b.Run("own-rank", func(b *testing.B) {
				for b.Loop() {
					boards.Standing(board, anyone())
				}
			})
			b.Run("submit", func(b *testing.B) {
				for b.Loop() {
					win.ID, win.Player, win.At = leaderboard.RunID(random.Int64()), anyone(), time.Now()
					must(0, boards.Submit(b.Context(), win))
				}
			})
		})
	}
}

// BenchmarkRunReachesANode times a run from its submission until a node's board has it.
func BenchmarkRunReachesANode(b *testing.B) {
	url := pgtest.URL(b)
	var nodes [2]*Arcade
	for i := range nodes {
		nodes[i] = must(Open(b.Context(), Config{Data: b.TempDir(), Store: url}))
		defer nodes[i].Close()
	}
	easy, win := easyWin(nodes[0])
	for i, name := range []string{"own", "other"} {
		b.Run(name, func(b *testing.B) {
			var longest time.Duration
			for b.Loop() {
				began, id := time.Now(), nodes[0].services.Players.Arrive("").Retain()
				must(0, nodes[0].services.Players.Keep(b.Context(), id))
				win.ID, win.Player, win.At = leaderboard.RunID(id), id, began
				must(0, nodes[0].services.Boards.Submit(b.Context(), win))
				for boards := nodes[i].services.Boards; ; time.Sleep(50 * time.Microsecond) {
					if _, there := boards.Standing(leaderboard.MainBoard(easy.Info), id); there {
						break
					}
				}
				longest = max(longest, time.Since(began))
			}
			b.ReportMetric(float64(longest.Microseconds())/1000, "ms-longest")
		})
	}
}
