-- A lesson is the document of its last revision, and has been deleted if that has none.
CREATE TABLE lesson_revisions (
  sequence  INTEGER PRIMARY KEY,
  lesson_id TEXT NOT NULL,
  editor    TEXT NOT NULL,
  time      TEXT NOT NULL,
  document  TEXT
) STRICT;

CREATE INDEX lesson_revisions_by_lesson ON lesson_revisions (lesson_id, sequence);

-- Kept, so that a case or a person has the same pseudonym in every export.
CREATE TABLE pseudonyms (
  series TEXT    NOT NULL,
  key    TEXT    NOT NULL,
  number INTEGER NOT NULL,
  PRIMARY KEY (series, key),
  UNIQUE (series, number)
) STRICT;
