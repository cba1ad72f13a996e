package arcade

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"ssh-arcade/arcade/internal/store/pgtest"
)

// filesWith names the files in a folder that hold a text.
func filesWith(folder, text string) (names []string) {
	for _, file := range must(os.ReadDir(folder)) {
		data, _ := os.ReadFile(filepath.Join(folder, file.Name())) // it may have gone since
		if bytes.Contains(data, []byte(text)) {
			names = append(names, file.Name())
		}
	}
	return names
}

func TestADeletedPlayerLeavesTheFilesAtOnce(t *testing.T) {
	s := newSite(t, withAdmin)
	for who, deletion := range map[string][2]string{"one": {"one", "delete"}, "two": {boss, "admin delete"}} {
		s.ok(who, "name first-"+who)
		s.ok(who, "submit classic/1", easyRoute)
		s.ok(who, "upload title-"+who, shortHaul)
		s.ok(who, "name second-"+who)
		key := s.export(who).Keys[0]
		s.ok(deletion[0], deletion[1]+" second-"+who)
		for _, text := range []string{"first-" + who, "second-" + who, "title-" + who, key} {
			if found := filesWith(s.config.Data, text); found != nil {
				t.Errorf("after %s, %s is in %v", deletion[1], text, found)
			}
		}
	}
	s.ok("three", "name third")
	s.ok(boss, "admin ban third")
	s.ok("three", "delete third")
	s.says(boss, "admin bans", "SHA256:", "!third")
	s.refused("three", "whoami", 1, "banned")
}

func date(t *testing.T, folder string, daysAgo int, names ...string) {
	for _, name := range names {
		then := time.Now().AddDate(0, 0, -daysAgo)
		if err := os.Chtimes(filepath.Join(folder, name), then, then); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheCopyOfAMigrationExpiresWhileTheArcadeRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const copied = "arcade.db.v1.bak"
		data := t.TempDir()
		must(0, os.CopyFS(data, os.DirFS("testdata/schema1")))
		must(0, os.WriteFile(filepath.Join(data, "mine.bak"), []byte("calm-dove"), 0o600))
		a := &Arcade{log: slog.New(slog.DiscardHandler)}
		defer a.Close()
		must(a.openStore(t.Context(), Config{Data: data}))
		date(t, data, 13, copied, "mine.bak", databaseFile)
		for _, want := range [][]string{{databaseFile, copied, "mine.bak"}, {databaseFile, "mine.bak"}} {
			time.Sleep(13 * time.Hour)
			if got := filesWith(data, "calm-dove"); !slices.Equal(got, want) {
				t.Errorf("the folder has %v, want %v", got, want)
			}
		}
	})
}

func TestANodeExpiresOnlyADatabaseThatWasMovedWhole(t *testing.T) {
	url, s := pgtest.URL(t), newSite(t)
	s.named("lovelace")
	s.stop()
	must(Migrate(t.Context(), s.config.Data, url))
	s.config.Store = url
	for _, step := range []struct {
		written, moved int
		stays          bool
	}{{13, 13, true}, {15, 20, true}, {15, 15, false}} {
		date(t, s.config.Data, step.written, databaseFile)
		date(t, s.config.Data, step.moved, movedFile)
		s.restart()
		if found := filesWith(s.config.Data, "lovelace"); (found != nil) != step.stays {
			t.Errorf("%+v: the name is in %v", step, found)
		}
	}
	s.says("lovelace", "whoami", "lovelace")
}
