// Package pgtest gives tests databases of their own on a throwaway PostgreSQL
// cluster, such as the one that .ci/postgres starts.
package pgtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

const variable = "ARCADE_TEST_POSTGRES"

// URL makes an empty database, with any options of CREATE DATABASE, that lasts as long
// as the test. Without a cluster, it skips the test.
func URL(t testing.TB, options ...string) string {
	t.Helper()
	cluster := os.Getenv(variable)
	if cluster == "" {
		t.Skip("needs PostgreSQL: run the tests under .ci/postgres")
	}
	address, err := url.Parse(cluster)
	if err != nil || address.Hostname() != "127.0.0.1" {
		t.Fatalf("%s must be a postgres:// URL on 127.0.0.1", variable)
	}
	name := "test_" + strings.ToLower(rand.Text())
	Exec(t, cluster, "CREATE DATABASE "+name+" "+strings.Join(options, " "))
	t.Cleanup(func() { Exec(t, cluster, "DROP DATABASE "+name+" WITH (FORCE)") })
	address.Path = "/" + name
	return address.String()
}

// Exec runs a statement on a connection of its own.
func Exec(t testing.TB, url, statement string) {
	t.Helper()
	ctx := context.Background() // the test's own has ended by the time of its cleanup
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		t.Fatal(err)
	}
}

// Away cuts every connection to a database from URL, and refuses new ones until back is called.
func Away(t testing.TB, database string) (back func()) {
	t.Helper()
	address, _ := url.Parse(database) // URL made it
	cluster, name := os.Getenv(variable), strings.TrimPrefix(address.Path, "/")
	Exec(t, cluster, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS false")
	Exec(t, cluster, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '"+name+"'")
	return func() { Exec(t, cluster, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS true") }
}
