-- The time of the best medal, from which the others follow; zero is none. The program fills it for older levels.
ALTER TABLE published ADD COLUMN author_millis INTEGER NOT NULL DEFAULT 0;
