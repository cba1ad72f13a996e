CREATE TABLE host_settings (name text PRIMARY KEY, value text NOT NULL);

CREATE TABLE hidden_packs (name text PRIMARY KEY);

-- A file as an admin piped it in, with the options that it is read by.
CREATE TABLE added_packs (
    name     text PRIMARY KEY,
    version  text NOT NULL,
    encoding text NOT NULL,
    walls    text NOT NULL,
    levels   bigint NOT NULL,
    file     bytea NOT NULL
);

-- The results that a node has taken on to post to the webhook. One that is not done may be taken over after its time.
CREATE TABLE webhook_posts (name text PRIMARY KEY, until bigint NOT NULL, done boolean NOT NULL);
