ALTER TABLE players ADD COLUMN return_code bytea;
CREATE UNIQUE INDEX ON players (return_code) WHERE return_code IS NOT NULL;
