-- Apart from the lessons' documents, which are written afresh at every edit.
CREATE TABLE lesson_pictures (
  id   TEXT PRIMARY KEY,
  jpeg BLOB NOT NULL
) STRICT;
