-- The digest of the code that brings a guest back.
ALTER TABLE players ADD COLUMN return_code BLOB;
CREATE UNIQUE INDEX players_by_return_code ON players (return_code) WHERE return_code IS NOT NULL;
