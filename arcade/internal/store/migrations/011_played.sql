-- When a position was last saved, in Unix milliseconds; zero is not known.
ALTER TABLE positions ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
