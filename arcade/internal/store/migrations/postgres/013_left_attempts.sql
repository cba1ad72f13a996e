-- The attempts that deleted players have used in contests that are not final, by the digests of their keys.
CREATE TABLE left_attempts (
    digest bytea NOT NULL,
    level  text NOT NULL REFERENCES contest_levels (key) ON DELETE CASCADE,
    at     bigint NOT NULL,
    PRIMARY KEY (digest, level)
);
