-- Unset while a run's time is that of its last key, and not yet that of its last
-- step at the game's top speed. The server works that out from the run's log.
ALTER TABLE runs ADD COLUMN paced INTEGER NOT NULL DEFAULT 1;
UPDATE runs SET paced = 0 WHERE level IN (SELECT key FROM levels WHERE game = 'maze');
CREATE INDEX runs_unpaced ON runs (seq) WHERE NOT paced;
