-- A deleted case keeps all its rows. Its label_key is its id behind a "/", which frees the label.
ALTER TABLE cases ADD COLUMN deleted INTEGER NOT NULL DEFAULT FALSE;

-- All that is left of a purged case, by which its copies elsewhere can still be found.
CREATE TABLE purges (
  case_id TEXT PRIMARY KEY,
  editor  TEXT NOT NULL,
  time    TEXT NOT NULL
) STRICT;
