CREATE TABLE position_parts (
    player bigint,
    level  text,
    number bigint,
    data   bytea NOT NULL,
    PRIMARY KEY (player, level, number),
    FOREIGN KEY (player, level) REFERENCES positions ON UPDATE CASCADE ON DELETE CASCADE
);

CREATE TABLE pars (level text PRIMARY KEY, par bigint NOT NULL);

ALTER TABLE drafts ADD COLUMN author text NOT NULL DEFAULT '';
ALTER TABLE published ADD COLUMN author text NOT NULL DEFAULT '';
