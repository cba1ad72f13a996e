CREATE TABLE drafts (
    id      INTEGER PRIMARY KEY,
    player  INTEGER NOT NULL REFERENCES players (id),
    number  INTEGER NOT NULL,
    game    TEXT NOT NULL,
    title   TEXT NOT NULL,
    seconds INTEGER NOT NULL,
    tiles   TEXT NOT NULL,
    proof   TEXT NOT NULL,
    origin  TEXT NOT NULL,
    UNIQUE (player, number)
) STRICT;

-- AUTOINCREMENT, so that the number of a withdrawn level is never used again.
CREATE TABLE published (
    number  INTEGER PRIMARY KEY AUTOINCREMENT,
    player  INTEGER NOT NULL REFERENCES players (id),
    level   TEXT NOT NULL UNIQUE,
    game    TEXT NOT NULL,
    title   TEXT NOT NULL,
    width   INTEGER NOT NULL,
    height  INTEGER NOT NULL,
    par     INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    text    TEXT NOT NULL
) STRICT;
CREATE INDEX published_by_player ON published (player);
