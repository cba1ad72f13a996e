ALTER TABLE runs ADD COLUMN paced boolean NOT NULL DEFAULT true;
UPDATE runs SET paced = false WHERE level IN (SELECT key FROM levels WHERE game = 'maze');
-- For what nodes of an older release go on writing.
ALTER TABLE runs ALTER COLUMN paced SET DEFAULT false;
CREATE INDEX ON runs (seq) WHERE NOT paced;
