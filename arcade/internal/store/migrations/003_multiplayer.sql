-- Days are UTC days since 1970.

CREATE TABLE daily_secret (
    one    INTEGER PRIMARY KEY CHECK (one = 1),
    secret BLOB NOT NULL,
    since  INTEGER NOT NULL
) STRICT;

CREATE TABLE dailies (
    day  INTEGER NOT NULL,
    game TEXT NOT NULL,
    par  INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (day, game)
) STRICT;

-- Who has used the one ranked attempt at a daily maze.
CREATE TABLE attempts (
    player INTEGER NOT NULL REFERENCES players (id),
    level  TEXT NOT NULL,
    PRIMARY KEY (player, level)
) STRICT, WITHOUT ROWID;

-- Lost records that their players have not heard of yet.
CREATE TABLE defeats (
    player INTEGER NOT NULL REFERENCES players (id),
    level  TEXT NOT NULL,
    name   TEXT NOT NULL,
    rival  INTEGER NOT NULL,
    UNIQUE (player, level)
) STRICT;

CREATE TABLE race_wins (
    player INTEGER NOT NULL REFERENCES players (id)
) STRICT;
CREATE INDEX race_wins_by_player ON race_wins (player);
