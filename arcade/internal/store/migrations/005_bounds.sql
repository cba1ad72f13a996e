-- What a position has besides the first moves, which stay in positions.history.
-- It is cut into parts, so that a new move rewrites only the last. Moves are
-- numbered from 1 up, and what undo can return to from -1 down.
CREATE TABLE position_parts (
    player INTEGER NOT NULL,
    level  TEXT NOT NULL,
    number INTEGER NOT NULL,
    data   BLOB NOT NULL,
    PRIMARY KEY (player, level, number),
    FOREIGN KEY (player, level) REFERENCES positions (player, level) ON UPDATE CASCADE ON DELETE CASCADE
) STRICT;

-- The pars that the server has proved, for levels that came without one.
CREATE TABLE pars (
    level TEXT PRIMARY KEY,
    par   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The author that an uploaded file names.
ALTER TABLE drafts ADD COLUMN author TEXT NOT NULL DEFAULT '';
ALTER TABLE published ADD COLUMN author TEXT NOT NULL DEFAULT '';
