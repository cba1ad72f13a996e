-- The invitation is the name of the one that the player holds, if any.
ALTER TABLE players
    ADD COLUMN hidden boolean NOT NULL DEFAULT false,
    ADD COLUMN name_locked boolean NOT NULL DEFAULT false,
    ADD COLUMN invitation text NOT NULL DEFAULT '';

-- The player whom the ban hides while it lasts, or 0.
ALTER TABLE bans ADD COLUMN hides bigint NOT NULL DEFAULT 0;

-- The review is empty for a level that anyone may play, or else 'waiting' or 'rejected'.
ALTER TABLE published ADD COLUMN review text NOT NULL DEFAULT '', ADD COLUMN reason text NOT NULL DEFAULT '';

-- What a deleted player has left on its keys. This table and the next hold digests, and so no key or name.
CREATE TABLE restricted_keys (digest bytea PRIMARY KEY, hidden boolean NOT NULL, name_locked boolean NOT NULL);

CREATE TABLE retired_names (digest bytea PRIMARY KEY);

CREATE TABLE rules (name text PRIMARY KEY, value text NOT NULL);

CREATE TABLE listed_keys (fingerprint text PRIMARY KEY, comment text NOT NULL);

-- A code that works until 0 has no end.
CREATE TABLE invitations (name text PRIMARY KEY, digest bytea NOT NULL UNIQUE, until bigint NOT NULL);
