-- The fewest moves found for levels whose par could not be proved. Older nodes take every row of pars for a proof.
CREATE TABLE known_pars (level text PRIMARY KEY, par bigint NOT NULL);
