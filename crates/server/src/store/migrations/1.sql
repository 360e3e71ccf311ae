-- "Mnkl"
PRAGMA application_id = 1299082092;

CREATE TABLE games (
    id TEXT PRIMARY KEY NOT NULL,
    revision INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    south TEXT NOT NULL,
    north TEXT NOT NULL,
    computer_to_move INTEGER NOT NULL,
    record TEXT NOT NULL,
    undone_record TEXT,
    undone_stops TEXT,
    friends TEXT
) STRICT;

CREATE INDEX games_awaiting_computer ON games (id) WHERE computer_to_move;

CREATE TABLE members (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    owner TEXT,
    browser TEXT,
    token TEXT,
    plays_south INTEGER NOT NULL,
    plays_north INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    -- The game's, repeated so that one index serves an owner's list.
    changed INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_owner ON members (owner, changed) WHERE listed;

-- A row for each first try, with the owner's progress after it.
CREATE TABLE puzzle_tries (
    owner TEXT NOT NULL,
    puzzle INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    tried INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (owner, tried),
    UNIQUE (owner, puzzle)
) STRICT, WITHOUT ROWID;
