-- A voided run stays, but is on no board.
ALTER TABLE runs ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;

-- Chosen by the writer, so that a repeated write counts once. Older wins have none.
ALTER TABLE race_wins ADD COLUMN id INTEGER;
CREATE UNIQUE INDEX race_wins_by_id ON race_wins (id);

-- When two players are linked, the earlier attempt is the one that counts.
ALTER TABLE attempts ADD COLUMN at INTEGER NOT NULL DEFAULT 0;
-- Lets a claim that is tried again know its own row.
ALTER TABLE attempts ADD COLUMN token INTEGER NOT NULL DEFAULT 0;

CREATE TABLE links (
    digest BLOB PRIMARY KEY,
    player INTEGER NOT NULL UNIQUE REFERENCES players (id),
    issued INTEGER NOT NULL
) STRICT;

-- The subject is a key's fingerprint or an address range. A ban until 0 has no end.
CREATE TABLE bans (
    subject TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    reason  TEXT NOT NULL,
    until   INTEGER NOT NULL
) STRICT;
