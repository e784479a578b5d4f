-- What each signature stands under. Those made before this table are sealed when the project opens.
CREATE TABLE signed_reports (
  case_id   TEXT NOT NULL REFERENCES cases ON DELETE CASCADE,
  rater_key TEXT NOT NULL,
  signed_at TEXT NOT NULL,
  document  TEXT NOT NULL,
  PRIMARY KEY (case_id, rater_key, signed_at)
) STRICT;
