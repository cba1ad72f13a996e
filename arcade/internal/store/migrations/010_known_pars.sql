-- The fewest moves found for levels whose par could not be proved.
CREATE TABLE known_pars (
    level TEXT PRIMARY KEY,
    par   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
