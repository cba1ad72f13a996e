CREATE TABLE rushes (
    id      bigint PRIMARY KEY,
    player  bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    game    text NOT NULL,
    started bigint NOT NULL,
    score   bigint NOT NULL,
    levels  bigint NOT NULL,
    moves   bigint NOT NULL,
    inhuman text NOT NULL,
    voided  boolean NOT NULL DEFAULT false,
    dropped bigint NOT NULL DEFAULT 0,
    played_as bigint NOT NULL
);
CREATE INDEX ON rushes (player, game, started, id);
CREATE INDEX ON rushes (started) WHERE inhuman <> '';

CREATE TABLE ratings (
    player    bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    season    bigint NOT NULL,
    mean      double precision NOT NULL,
    deviation double precision NOT NULL,
    races     bigint NOT NULL,
    PRIMARY KEY (player, season)
);

CREATE TABLE rated_races (
    race          text NOT NULL,
    player        bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    at            bigint NOT NULL,
    place         bigint NOT NULL,
    points_before bigint NOT NULL,
    points_after  bigint NOT NULL,
    PRIMARY KEY (race, player)
);
CREATE INDEX ON rated_races (player, at);

CREATE TABLE closed_seasons (season bigint PRIMARY KEY);

CREATE TABLE final_places (
    season      bigint NOT NULL REFERENCES closed_seasons,
    ladder      text NOT NULL,
    player      bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    place       bigint NOT NULL,
    score       bigint NOT NULL,
    played      bigint NOT NULL,
    provisional boolean NOT NULL,
    PRIMARY KEY (season, ladder, player)
);
CREATE INDEX ON final_places (player);
