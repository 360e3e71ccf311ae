CREATE TABLE rooms (
    id TEXT PRIMARY KEY NOT NULL,
    code TEXT NOT NULL UNIQUE,
    owner TEXT NOT NULL,
    client TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    document TEXT NOT NULL
) STRICT;

CREATE INDEX rooms_by_owner ON rooms (owner);

ALTER TABLE games ADD COLUMN room TEXT REFERENCES rooms ON DELETE SET NULL;
CREATE INDEX games_by_room ON games (room) WHERE room NOT NULL;

ALTER TABLE games ADD COLUMN clock TEXT;
ALTER TABLE games ADD COLUMN deadline INTEGER;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline NOT NULL;

-- One row: when the server was last known to run, while any game had a deadline.
CREATE TABLE heartbeat (at INTEGER NOT NULL) STRICT;
INSERT INTO heartbeat VALUES (0);
