-- The digest of the code that brings a guest back.
ALTER TABLE players ADD COLUMN return_code BLOB;
CREATE UNIQUE INDEX players_by_return_code ON players (return_code) WHERE return_code IS NOT NULL;

-- Has a row while the files may hold traces of a deleted player. PostgreSQL has no such table.
CREATE TABLE scrub_owed (one INTEGER PRIMARY KEY CHECK (one = 1)) STRICT;
INSERT INTO scrub_owed SELECT 1 FROM players LIMIT 1;
