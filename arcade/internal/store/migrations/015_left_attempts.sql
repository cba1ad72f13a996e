-- The attempts that deleted players have used in contests that are not final, by the digests of their keys.
CREATE TABLE left_attempts (
    digest BLOB NOT NULL,
    level  TEXT NOT NULL REFERENCES contest_levels (key) ON DELETE CASCADE,
    at     INTEGER NOT NULL,
    PRIMARY KEY (digest, level)
) STRICT, WITHOUT ROWID;
