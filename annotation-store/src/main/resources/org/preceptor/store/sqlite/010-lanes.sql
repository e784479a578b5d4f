-- An author's marks are an entry for each lane, comments and takeovers among them. LaneMigration
-- makes these out of what is there.
ALTER TABLE entries ADD COLUMN lane TEXT NOT NULL DEFAULT '';
DROP INDEX entries_by_case;
CREATE UNIQUE INDEX entries_by_case ON entries (case_id, kind, coalesce(owner_id, ''), lane);

-- The sequence of the revision that this one was split from, whose place it has in the history.
ALTER TABLE revisions ADD COLUMN origin INTEGER;
CREATE INDEX revisions_by_origin ON revisions (origin) WHERE origin NOTNULL;

-- Parts of long lanes, which their revisions share.
CREATE TABLE mark_blocks (
  case_id  TEXT NOT NULL REFERENCES cases ON DELETE CASCADE,
  digest   TEXT NOT NULL,
  document TEXT NOT NULL,
  PRIMARY KEY (case_id, digest)
) STRICT;
