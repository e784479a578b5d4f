CREATE TABLE procedures (
  id       TEXT    NOT NULL,
  version  INTEGER NOT NULL,
  document TEXT    NOT NULL,
  PRIMARY KEY (id, version)
) STRICT;

CREATE TABLE rubrics (
  id       TEXT    NOT NULL,
  version  INTEGER NOT NULL,
  document TEXT    NOT NULL,
  PRIMARY KEY (id, version)
) STRICT;

CREATE TABLE settings (
  name  TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;

CREATE TABLE current_models (
  procedure_id TEXT NOT NULL,
  kind         TEXT NOT NULL,
  model        TEXT NOT NULL,
  PRIMARY KEY (procedure_id, kind)
) STRICT;

-- Keys are folded in Java, since SQLite's NOCASE knows only ASCII.
CREATE TABLE authors (
  id       TEXT PRIMARY KEY,
  kind     TEXT NOT NULL,
  name     TEXT NOT NULL,
  name_key TEXT NOT NULL,
  UNIQUE (kind, name_key)
) STRICT;

CREATE TABLE cases (
  id                TEXT PRIMARY KEY,
  label             TEXT    NOT NULL,
  label_key         TEXT    NOT NULL UNIQUE,
  procedure_id      TEXT    NOT NULL,
  procedure_version INTEGER NOT NULL,
  rubric_id         TEXT    NOT NULL,
  rubric_version    INTEGER NOT NULL,
  trainee           TEXT,
  date              TEXT,
  synthetic         INTEGER NOT NULL,
  FOREIGN KEY (procedure_id, procedure_version) REFERENCES procedures,
  FOREIGN KEY (rubric_id, rubric_version) REFERENCES rubrics
) STRICT;

CREATE TABLE video_parts (
  case_id       TEXT    NOT NULL REFERENCES cases,
  position      INTEGER NOT NULL,
  relative_path TEXT,
  absolute_path TEXT    NOT NULL,
  fingerprint   TEXT    NOT NULL,
  duration      INTEGER NOT NULL,
  frame_count   INTEGER NOT NULL,
  width         INTEGER NOT NULL,
  height        INTEGER NOT NULL,
  PRIMARY KEY (case_id, position)
) STRICT;

CREATE INDEX video_parts_by_fingerprint ON video_parts (fingerprint);

-- A thing that has revisions: a case's details, or one owner's track, assessment or model output.
CREATE TABLE entries (
  sequence INTEGER PRIMARY KEY,
  id       TEXT NOT NULL UNIQUE,
  case_id  TEXT NOT NULL REFERENCES cases,
  kind     TEXT NOT NULL,
  owner_id TEXT REFERENCES authors
) STRICT;

CREATE UNIQUE INDEX entries_by_case ON entries (case_id, kind, coalesce(owner_id, ''));

-- An entry's current state is the document of its last revision.
CREATE TABLE revisions (
  sequence  INTEGER PRIMARY KEY,
  id        TEXT NOT NULL UNIQUE,
  entry_id  TEXT NOT NULL REFERENCES entries (id),
  parent_id TEXT REFERENCES revisions (id),
  author_id TEXT NOT NULL REFERENCES authors,
  time      TEXT NOT NULL,
  document  TEXT NOT NULL
) STRICT;

CREATE INDEX revisions_by_entry ON revisions (entry_id, sequence);

CREATE TRIGGER revisions_never_change BEFORE UPDATE ON revisions
BEGIN
  SELECT RAISE(ABORT, 'A revision cannot be changed');
END;
