package outbox

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"ssh-arcade/arcade/internal/atomicfile"
	"ssh-arcade/arcade/internal/player"
)

// Each stop has a spool file of its own, since nodes may share a folder.
const (
	spoolPrefix, spoolSuffix = "waiting-", ".json"
	spoolVersion             = 1
)

// spoolFile holds the queued writes that a stop could not store.
type spoolFile struct {
	Version int `json:"version"`
	// Players are the owners that the store has never had.
	Players []spooledPlayer `json:"players"`
	Writes  []spooledWrite  `json:"writes"`
}

type spooledPlayer struct {
	ID    player.ID            `json:"id"`
	Name  string               `json:"name"`
	Keys  []player.Fingerprint `json:"keys"`
	Prefs player.Prefs         `json:"prefs"`
}

type spooledWrite struct {
	Queue string          `json:"queue"`
	Owner player.ID       `json:"owner"`
	Value json.RawMessage `json:"value"`
}

// spool is for after the writer has stopped.
func (o *Outbox) spool(folder string) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.queue) == 0 {
		return nil
	}
	file, listed := spoolFile{Version: spoolVersion}, map[player.ID]bool{}
	for _, w := range o.queue {
		value, err := json.Marshal(w.value)
		if err != nil {
			return err
		}
		file.Writes = append(file.Writes, spooledWrite{w.queue, w.owner, value})
		if w.owner == Nobody {
			continue
		}
		if who, unstored := o.players.Unstored(w.owner); unstored && !listed[who.ID] {
			listed[who.ID] = true
			file.Players = append(file.Players, spooledPlayer{who.ID, who.Name, who.Fingerprints, who.Prefs})
		}
	}
	data, err := json.Marshal(file)
	if err != nil {
		return err
	}
	path := filepath.Join(folder, spoolPrefix+rand.Text()[:8]+spoolSuffix)
	if err := atomicfile.Write(path, data, 0o600); err != nil {
		return err
	}
	o.log.Warn("the store is failing, so runs and marks wait in a file for the next start", "count", len(o.queue), "file", path)
	return nil
}

// Recover stores what earlier stops have left in a folder. It comes before Start.
func (o *Outbox) Recover(ctx context.Context, folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), spoolPrefix) || !strings.HasSuffix(entry.Name(), spoolSuffix) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		// Another node may be at the same file.
		if err := o.recoverFile(ctx, path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("store the runs that wait in %s: %w", path, err)
		}
	}
	return nil
}

func (o *Outbox) recoverFile(ctx context.Context, path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var file spoolFile
	if err := json.Unmarshal(data, &file); err != nil {
		return fmt.Errorf("it is damaged (%w); move it away to start without them", err)
	}
	errNewer := errors.New("it is from a newer arcade")
	if file.Version != spoolVersion {
		return errNewer
	}
	for _, p := range file.Players {
		who := player.Player{ID: p.ID, Name: p.Name, Guest: len(p.Keys) == 0, Prefs: p.Prefs}
		o.players.Restore(player.Record{Player: who, Fingerprints: p.Keys})
	}
	for _, spooled := range file.Writes {
		decode, known := o.queues[spooled.Queue]
		if !known {
			return errNewer
		}
		w, err := decode(spooled.Owner, spooled.Value)
		if err == nil {
			err = o.apply(ctx, w)
		}
		if err != nil {
			return err
		}
	}
	o.log.Info("stored the runs and marks that were waiting", "count", len(file.Writes))
	return os.Remove(path)
}
