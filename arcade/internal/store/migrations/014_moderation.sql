ALTER TABLE players ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0;
-- The name of the invitation that the player holds, if any.
ALTER TABLE players ADD COLUMN invitation TEXT NOT NULL DEFAULT '';

-- The player whom the ban hides while it lasts, or 0.
ALTER TABLE bans ADD COLUMN hides INTEGER NOT NULL DEFAULT 0;

-- Empty for a level that anyone may play, or else 'waiting' or 'rejected'.
ALTER TABLE published ADD COLUMN review TEXT NOT NULL DEFAULT '';
ALTER TABLE published ADD COLUMN reason TEXT NOT NULL DEFAULT '';

-- What a deleted player has left on its keys. This table and the next hold digests, and so no key or name.
CREATE TABLE restricted_keys (
    digest      BLOB PRIMARY KEY,
    hidden      INTEGER NOT NULL,
    name_locked INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE retired_names (digest BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE rules (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE listed_keys (
    fingerprint TEXT PRIMARY KEY,
    comment     TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- A code that works until 0 has no end.
CREATE TABLE invitations (
    name   TEXT PRIMARY KEY,
    digest BLOB NOT NULL UNIQUE,
    until  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
