-- Times are milliseconds since 1970, UTC.

CREATE TABLE players (
    id          INTEGER PRIMARY KEY,
    -- A player who was linked to another keeps a row with no name, so that a
    -- write that was under way still finds its owner.
    merged_into INTEGER REFERENCES players (id),
    name        TEXT,
    skeleton    TEXT UNIQUE,
    named       INTEGER NOT NULL DEFAULT 0,
    guest       INTEGER NOT NULL DEFAULT 0,
    prefs       TEXT NOT NULL DEFAULT '{}',
    CHECK ((merged_into IS NULL) = (name IS NOT NULL))
) STRICT;
CREATE INDEX players_by_merge ON players (merged_into) WHERE merged_into IS NOT NULL;

CREATE TABLE player_keys (
    fingerprint TEXT PRIMARY KEY,
    player      INTEGER NOT NULL REFERENCES players (id)
) STRICT, WITHOUT ROWID;
CREATE INDEX player_keys_by_player ON player_keys (player);

-- The text of every level that has a run, so that a score never loses its board.
CREATE TABLE levels (
    key   TEXT PRIMARY KEY,
    game  TEXT NOT NULL,
    rules INTEGER NOT NULL,
    text  TEXT NOT NULL
) STRICT;

CREATE TABLE runs (
    seq      INTEGER PRIMARY KEY,
    id       INTEGER NOT NULL UNIQUE,
    player   INTEGER NOT NULL REFERENCES players (id),
    level    TEXT NOT NULL REFERENCES levels (key),
    moves    INTEGER NOT NULL,
    pushes   INTEGER NOT NULL,
    millis   INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    at       INTEGER NOT NULL
) STRICT;
CREATE INDEX runs_by_player ON runs (player);

-- Apart from runs, so that rebuilding the boards reads no moves.
CREATE TABLE run_logs (
    run INTEGER PRIMARY KEY REFERENCES runs (seq) ON DELETE CASCADE,
    log BLOB NOT NULL
) STRICT;

CREATE TABLE positions (
    player  INTEGER NOT NULL REFERENCES players (id),
    level   TEXT NOT NULL,
    history BLOB NOT NULL,
    done    INTEGER NOT NULL,
    PRIMARY KEY (player, level)
) STRICT;

CREATE TABLE assists (
    player INTEGER NOT NULL REFERENCES players (id),
    level  TEXT NOT NULL,
    PRIMARY KEY (player, level)
) STRICT, WITHOUT ROWID;
