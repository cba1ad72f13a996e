-- A contest's runs are in runs, under keys that are made from its id and its boards.
CREATE TABLE contests (
    id     INTEGER PRIMARY KEY,
    name   TEXT NOT NULL UNIQUE,
    title  TEXT NOT NULL,
    author TEXT NOT NULL,
    starts INTEGER NOT NULL,
    ends   INTEGER NOT NULL,
    final  INTEGER NOT NULL
) STRICT;

CREATE TABLE contest_levels (
    contest INTEGER NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    key     TEXT NOT NULL UNIQUE,
    game    TEXT NOT NULL,
    title   TEXT NOT NULL,
    author  TEXT NOT NULL,
    par     INTEGER NOT NULL,
    proved  INTEGER NOT NULL,
    text    TEXT NOT NULL,
    PRIMARY KEY (contest, number)
) STRICT;
