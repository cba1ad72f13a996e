CREATE TABLE host_settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE hidden_packs (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- A file as an admin piped it in, with the options that it is read by.
CREATE TABLE added_packs (
    name     TEXT PRIMARY KEY,
    version  TEXT NOT NULL,
    encoding TEXT NOT NULL,
    walls    TEXT NOT NULL,
    levels   INTEGER NOT NULL,
    file     BLOB NOT NULL
) STRICT;

-- The results that a node has taken on to post to the webhook. One that is not done may be taken over after its time.
CREATE TABLE webhook_posts (
    name  TEXT PRIMARY KEY,
    until INTEGER NOT NULL,
    done  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
