package store

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
)

// takeTurn holds off every other node's writes until the transaction ends. Changes
// are numbered inside it, so their numbers cannot commit out of order. It costs
// little, since PostgreSQL commits notifying transactions one at a time anyway.
const takeTurn = `SELECT pg_advisory_xact_lock(1095910212)` // applicationID

const applicationName = "ssh-arcade"

// node is one server's part in a shared database.
type node struct {
	id     int64
	config *pgx.ConnConfig
	// followed is the number of the last change that has been applied.
	followed int64
	// loaded is set once the start is over, whose reads may take long.
	loaded atomic.Bool
}

// IsPostgres reports whether a store's name is a PostgreSQL URL.
func IsPostgres(name string) bool {
	return strings.HasPrefix(name, "postgres://") || strings.HasPrefix(name, "postgresql://")
}

// OpenPostgres opens a database that nodes share, creating or migrating its tables as needed.
func OpenPostgres(ctx context.Context, url string) (*Store, error) {
	// As for a pool, which takes settings such as pool_max_conns out of what is sent to the server.
	pool, err := pgxpool.ParseConfig(url)
	if err != nil {
		// The parser's message could show a password that it failed to recognise.
		return nil, errors.New("the store is not a valid URL of the form postgres://USER:PASSWORD@HOST/DATABASE, or names a file that cannot be read")
	}
	config := pool.ConnConfig
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = sharedTimeout
	}
	config.RuntimeParams["application_name"] = applicationName
	config.RuntimeParams["client_encoding"] = "UTF8"
	config.AfterConnect = setUpSession
	s := newStore(stdlib.OpenDB(*config))
	s.node = &node{id: rand.Int64(), config: config}
	if err := s.transact(ctx, migratePostgres); err != nil {
		return nil, errors.Join(fmt.Errorf("database %s on %s: %w", config.Database, config.Host, err), s.Close())
	}
	return s, nil
}

// setUpSession uses SET, since PgBouncer refuses these as startup parameters. The
// timeout keeps a node that freezes or is cut off during its turn from stopping the others.
func setUpSession(ctx context.Context, conn *pgconn.PgConn) error {
	ctx, cancel := context.WithTimeout(ctx, sharedTimeout)
	defer cancel()
	return conn.Exec(ctx, `SET idle_in_transaction_session_timeout = '5s';
		SET default_transaction_isolation = 'read committed'`).Close()
}

// requireUTF8 refuses a database in which one title could fail a batch of many players' saves.
func requireUTF8(b *batch) {
	var encoding string
	b.scan(only(&encoding), `SHOW server_encoding`)
	b.refuseIf(encoding != "UTF8", fmt.Errorf("its encoding is %s, and the arcade needs UTF8; "+
		"make one with createdb --encoding UTF8 --template template0", encoding))
}

func migratePostgres(b *batch) {
	requireUTF8(b)
	names, _ := fs.Glob(migrationFiles, "migrations/postgres/*.sql") // fails only on a bad pattern
	b.exec(`CREATE TABLE IF NOT EXISTS arcade_schema (version bigint PRIMARY KEY)`)
	version := int(b.number(`SELECT coalesce(max(version), 0) FROM arcade_schema`))
	b.refuseIf(version > len(names), newerSchema(version, len(names)))
	if version < len(names) {
		b.runScripts(migrationFiles, names[version:])
		b.exec(`INSERT INTO arcade_schema VALUES ($1)`, len(names))
	}
	paceRuns(b)
	// Before anything is loaded, so that no change falls in between.
	b.node.followed = b.number(`SELECT coalesce(max(number), 0) FROM changes`)
}

// HostKey returns the key of a shared database, storing the proposed one if there is none.
func (s *Store) HostKey(ctx context.Context, proposed ed25519.PrivateKey) (ed25519.PrivateKey, error) {
	var seed []byte
	err := s.transact(ctx, func(b *batch) {
		b.exec(`INSERT INTO host_key VALUES (1, $1) ON CONFLICT DO NOTHING`, proposed.Seed())
		b.scan(only(&seed), `SELECT seed FROM host_key`)
		b.refuseIf(len(seed) != ed25519.SeedSize, errors.New("it is damaged"))
	})
	if err != nil {
		return nil, fmt.Errorf("the host key in the database: %w", err)
	}
	return ed25519.NewKeyFromSeed(seed), nil
}
