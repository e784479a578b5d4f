-- A case is synthetic because the generator made it, and not because of its procedure.
-- One that came in a package may lack the generator's work, and keeps its sender's word.
UPDATE cases SET synthetic = FALSE
WHERE synthetic
  AND id NOT IN (
    SELECT case_id FROM entries JOIN authors ON authors.id = owner_id WHERE authors.kind = 'synthetic')
  AND id NOT IN (SELECT case_id FROM video_parts WHERE instr(absolute_path, fingerprint));
