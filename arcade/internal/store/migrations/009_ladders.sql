-- Seasons are UTC months since January 1970.

-- A player's latest and best rushes. Dropped counts those of its season just before it that are no longer kept.
CREATE TABLE rushes (
    id      INTEGER PRIMARY KEY,
    player  INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game    TEXT NOT NULL,
    started INTEGER NOT NULL,
    score   INTEGER NOT NULL,
    levels  INTEGER NOT NULL,
    moves   INTEGER NOT NULL,
    inhuman TEXT NOT NULL,
    voided  INTEGER NOT NULL DEFAULT 0,
    dropped INTEGER NOT NULL DEFAULT 0,
    -- The ID that the player had at the start, which a link does not change.
    played_as INTEGER NOT NULL
) STRICT;
CREATE INDEX rushes_by_player ON rushes (player, game, started, id);
CREATE INDEX rushes_in_doubt ON rushes (started) WHERE inhuman <> '';

-- A player's rating after its last race of a season.
CREATE TABLE ratings (
    player    INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    season    INTEGER NOT NULL,
    mean      REAL NOT NULL,
    deviation REAL NOT NULL,
    races     INTEGER NOT NULL,
    PRIMARY KEY (player, season)
) STRICT, WITHOUT ROWID;

-- A player's latest rated races, with its points before and after.
CREATE TABLE rated_races (
    race          TEXT NOT NULL,
    player        INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    at            INTEGER NOT NULL,
    place         INTEGER NOT NULL,
    points_before INTEGER NOT NULL,
    points_after  INTEGER NOT NULL,
    PRIMARY KEY (race, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX rated_races_by_player ON rated_races (player, at);

CREATE TABLE closed_seasons (season INTEGER PRIMARY KEY) STRICT;

CREATE TABLE final_places (
    season      INTEGER NOT NULL REFERENCES closed_seasons (season),
    ladder      TEXT NOT NULL,
    player      INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    place       INTEGER NOT NULL,
    score       INTEGER NOT NULL,
    played      INTEGER NOT NULL,
    provisional INTEGER NOT NULL,
    PRIMARY KEY (season, ladder, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX final_places_by_player ON final_places (player);
