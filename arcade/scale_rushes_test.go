package arcade

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/leaderboard/ladder"
)

// BenchmarkStoredRushes has twenty rushes a player, all in this season and on one ladder.
func BenchmarkStoredRushes(b *testing.B) {
	for _, rushes := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(rushes), func(b *testing.B) { benchmarkRushes(b, rushes, rushes/20) })
	}
}

func benchmarkRushes(b *testing.B, rushes, players int) {
	config, key := Config{Data: b.TempDir()}, ladder.Key{Name: "maze", Season: ladder.SeasonOf(time.Now())}
	must(0, must(Open(b.Context(), config)).Close())
	db := must(sql.Open("sqlite", filepath.Join(config.Data, databaseFile)))
	must(db.Exec(fmt.Sprintf(`BEGIN;
		CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT %[1]d) SELECT i FROM n;
		INSERT INTO players (id, name, skeleton) SELECT i + 1, 'p' || i, i FROM n WHERE i < %[2]d;
		INSERT INTO rushes (id, player, game, started, score, levels, moves, inhuman, played_as)
			SELECT abs(random()), i %% %[2]d + 1, 'maze', %[3]d + i, abs(random() %% 3000), 9, 300, '', i %% %[2]d + 1 FROM n;
		COMMIT`, rushes, players, key.Season.Start().UnixMilli())))
	must(0, db.Close())
	b.Run("start", func(b *testing.B) {
		for b.Loop() {
			must(0, must(Open(b.Context(), config)).Close())
		}
	})
	before := liveHeap()
	a := must(Open(b.Context(), config))
	defer a.Close()
	held, seasons := liveHeap()-before, a.services.Seasons
	anyone := func() player.ID { return player.ID(1 + rand.IntN(players)) }
	if _, size := seasons.Top(key, 0, 0); size != players {
		b.Fatalf("the ladder has %d players", size)
	}
	b.Run("top-ten", func(b *testing.B) {
		for b.Loop() {
			seasons.Top(key, 0, 10)
		}
		b.ReportMetric(held/(1<<20), "MiB-held")
	})
	b.Run("own-rank", func(b *testing.B) {
		for b.Loop() {
			seasons.Place(key, anyone())
		}
	})
	b.Run("submit", func(b *testing.B) {
		for b.Loop() {
			<-must(seasons.AddRush(ladder.Rush{ID: rand.Int64(), Player: anyone(), Game: "maze", Start: time.Now()})).Stored()
		}
	})
}
