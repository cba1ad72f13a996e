CREATE TABLE contests (
    id     bigint PRIMARY KEY,
    name   text NOT NULL UNIQUE,
    title  text NOT NULL,
    author text NOT NULL,
    starts bigint NOT NULL,
    ends   bigint NOT NULL,
    final  boolean NOT NULL
);

CREATE TABLE contest_levels (
    contest bigint NOT NULL REFERENCES contests ON DELETE CASCADE,
    number  bigint NOT NULL,
    key     text NOT NULL UNIQUE,
    game    text NOT NULL,
    title   text NOT NULL,
    author  text NOT NULL,
    par     bigint NOT NULL,
    proved  boolean NOT NULL,
    text    text NOT NULL,
    PRIMARY KEY (contest, number)
);
