-- Orders a case's entries by when they began, on whichever computer: microseconds since 1970.
ALTER TABLE entries ADD COLUMN begun INTEGER NOT NULL DEFAULT 0;
UPDATE entries SET begun = sequence;

-- After a merge, the current revision need not be the one that arrived last.
ALTER TABLE entries ADD COLUMN pinned INTEGER REFERENCES revisions ON DELETE SET NULL;
ALTER TABLE entries ADD COLUMN contested INTEGER NOT NULL DEFAULT FALSE;

-- The ids, one a line, of all that a merged or settling revision replaces.
CREATE TABLE lineages (
  revision_id TEXT PRIMARY KEY REFERENCES revisions (id) ON DELETE CASCADE,
  ancestors   TEXT NOT NULL
) STRICT;

CREATE TABLE assignments (
  sequence  INTEGER PRIMARY KEY,
  case_id   TEXT NOT NULL REFERENCES cases ON DELETE CASCADE,
  rater_key TEXT NOT NULL,
  rater     TEXT NOT NULL,
  task      TEXT NOT NULL,
  UNIQUE (case_id, rater_key)
) STRICT;

-- How work was carried from one version to another, for the work that arrives later.
CREATE TABLE relabellings (
  kind         TEXT    NOT NULL,
  id           TEXT    NOT NULL,
  from_version INTEGER NOT NULL,
  to_version   INTEGER NOT NULL,
  document     TEXT    NOT NULL,
  PRIMARY KEY (kind, id, from_version, to_version)
) STRICT;

CREATE TABLE releases (
  sequence INTEGER PRIMARY KEY,
  name_key TEXT NOT NULL UNIQUE,
  summary  TEXT NOT NULL,
  protocol TEXT NOT NULL
) STRICT;

CREATE TABLE release_cases (
  release_key TEXT    NOT NULL REFERENCES releases (name_key),
  position    INTEGER NOT NULL,
  side        TEXT    NOT NULL,
  document    TEXT    NOT NULL,
  PRIMARY KEY (release_key, position)
) STRICT;
