package store

import (
	"strings"
	"testing"

	"ssh-arcade/arcade/internal/store/pgtest"
)

func TestAURLMayHaveSettingsForAPool(t *testing.T) {
	url := pgtest.URL(t) + "&pool_max_conns=10&pool_max_conn_lifetime=1h"
	s := newSubject(t, must(OpenPostgres(t.Context(), url)), must(OpenPostgres(t.Context(), url)))
	if got := must(s.twin.Player(t.Context(), ada)); got.Name != "ada" {
		t.Errorf("got %+v", got)
	}
}

func TestADatabaseThatIsNotUTF8IsRefusedUntouched(t *testing.T) {
	for _, encoding := range []string{"EUC_JP", "LATIN1", "SQL_ASCII"} {
		url := pgtest.URL(t, "ENCODING", encoding, "TEMPLATE template0")
		_, err := OpenPostgres(t.Context(), url)
		if err == nil || !strings.Contains(err.Error(), "encoding is "+encoding) {
			t.Errorf("got %v", err)
		}
		pgtest.Exec(t, url, `CREATE TABLE arcade_schema ()`) // which fails if there is one
	}
}

func TestTheDatabasesOwnDefaultsDoNotReachANode(t *testing.T) {
	url := pgtest.URL(t)
	pgtest.Exec(t, url, `DO $$ BEGIN
		EXECUTE format('ALTER DATABASE %I SET default_transaction_isolation = serializable', current_database());
		EXECUTE format('ALTER DATABASE %I SET client_encoding = EUC_JP', current_database());
	END $$`)
	s := must(OpenPostgres(t.Context(), url))
	defer s.Close()
	for setting, want := range map[string]string{
		"transaction_isolation": "read committed", "client_encoding": "UTF8", "idle_in_transaction_session_timeout": "5s",
	} {
		var got string
		if err := s.row(t.Context(), `SELECT current_setting($1)`, setting).Scan(&got); err != nil || got != want {
			t.Errorf("%s is %q, %v", setting, got, err)
		}
	}
}
