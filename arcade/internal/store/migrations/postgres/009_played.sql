-- When a position was last saved, in Unix milliseconds; zero is not known.
ALTER TABLE positions ADD COLUMN played bigint NOT NULL DEFAULT 0;
