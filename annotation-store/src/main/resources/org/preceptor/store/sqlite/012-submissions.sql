-- The ids, one a line, of the lanes that the rater is asked to mark.
ALTER TABLE assignments ADD COLUMN lanes TEXT NOT NULL DEFAULT '';

-- Set by an edit in the window, so that imported and earlier work counts as submitted.
ALTER TABLE assignments ADD COLUMN unsubmitted INTEGER NOT NULL DEFAULT FALSE;
