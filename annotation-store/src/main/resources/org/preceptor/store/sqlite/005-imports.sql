-- The imports that can be undone. One that makes a procedure may also make it the default.
CREATE TABLE imports (
  number         INTEGER PRIMARY KEY AUTOINCREMENT,
  time           TEXT NOT NULL,
  description    TEXT NOT NULL,
  made_procedure TEXT,
  former_default TEXT NOT NULL
) STRICT;

CREATE TABLE import_revisions (
  revision INTEGER PRIMARY KEY REFERENCES revisions ON DELETE CASCADE,
  import   INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE
) STRICT;

CREATE INDEX import_revisions_by_import ON import_revisions (import);

-- Deleting a revision looks for its children.
CREATE INDEX IF NOT EXISTS revisions_by_parent ON revisions (parent_id);
