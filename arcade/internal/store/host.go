package store

import (
	"context"

	"ssh-arcade/arcade/internal/host"
)

const selectPacks = `SELECT name, version, encoding, walls, length(file), levels FROM added_packs ORDER BY name`

func packColumns(p *host.StoredPack) []any {
	return []any{&p.Name, &p.Version, &p.Encoding, &p.Walls, &p.Bytes, &p.Levels}
}

// Host returns what the admins have set.
func (s *Store) Host(ctx context.Context) (host.Stored, error) {
	stored := host.Stored{Settings: map[host.Setting]string{}, Hidden: map[string]bool{}}
	var (
		name, value string
		isPack      bool
	)
	err := s.each(ctx, `SELECT name, value, false FROM host_settings UNION ALL SELECT name, '', true FROM hidden_packs`,
		[]any{&name, &value, &isPack}, func() error {
			if isPack {
				stored.Hidden[name] = true
			} else {
				stored.Settings[host.Setting(name)] = value
			}
			return nil
		})
	if err == nil {
		stored.Packs, err = all(ctx, s, selectPacks, packColumns)
	}
	return stored, err
}

// SetHostSetting stores a setting.
func (s *Store) SetHostSetting(ctx context.Context, setting host.Setting, value string) error {
	return s.writeTopic(ctx, hostTopic, func(b *batch) {
		b.exec(`INSERT INTO host_settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2`, setting, value)
	})
}

// SetPackHidden hides a pack or shows it.
func (s *Store) SetPackHidden(ctx context.Context, pack string, hidden bool) error {
	return s.writeTopic(ctx, hostTopic, func(b *batch) {
		b.exec(`DELETE FROM hidden_packs WHERE name = $1`, pack)
		if hidden {
			b.exec(`INSERT INTO hidden_packs VALUES ($1)`, pack)
		}
	})
}

// PackFile returns the file of an added pack, or nil if that version has gone.
func (s *Store) PackFile(ctx context.Context, pack host.StoredPack) (file []byte, err error) {
	const query = `SELECT file FROM added_packs WHERE name = $1 AND version = $2`
	err = s.row(ctx, query, pack.Name, pack.Version).ScanOr(nil, &file)
	return file, err
}

// PutPack adds or replaces a pack, if admit allows it beside those that are stored. A new one is not hidden.
func (s *Store) PutPack(
	ctx context.Context, p host.StoredPack, file []byte, admit func([]host.StoredPack) error,
) error {
	return s.writeTopic(ctx, hostTopic, func(b *batch) {
		refusal := admit(allIn(b, selectPacks, packColumns))
		b.refuseIf(refusal != nil, refusal)
		if b.exec(`DELETE FROM added_packs WHERE name = $1`, p.Name) == 0 {
			b.exec(`DELETE FROM hidden_packs WHERE name = $1`, p.Name)
		}
		b.exec(`INSERT INTO added_packs VALUES ($1, $2, $3, $4, $5, $6)`,
			p.Name, p.Version, p.Encoding, p.Walls, p.Levels, file)
	})
}

// RemovePack deletes an added pack.
func (s *Store) RemovePack(ctx context.Context, name string) error {
	return s.writeTopic(ctx, hostTopic, func(b *batch) {
		b.exec(`DELETE FROM added_packs WHERE name = $1`, name)
		b.exec(`DELETE FROM hidden_packs WHERE name = $1`, name)
	})
}
