package org.preceptor.store.sqlite;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.history.Change;
import org.preceptor.store.domain.history.Revision;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.json.Documents;

/** Reads a case's revisions, each with what it changed. */
final class RevisionTable {
  /** A model's output is large, and is not described. */
  private static final String REVISIONS =
      """
      SELECT r.id, r.parent_id, r.time, e.kind, a.kind AS author_kind, a.name,
        r.origin NOTNULL OR EXISTS (SELECT 1 FROM revisions WHERE origin = r.sequence) AS split,
        iif(e.kind IN ('PHASE_RUN', 'MODEL_MARKS', 'DRAFT_REPORT') AND r.document <> 'null', '', r.document) AS document,
        iif(e.kind IN ('CASE', 'TRACK', 'ASSESSMENT', 'MARKS'), nullif(p.document, 'null'), NULL) AS before
      FROM revisions r JOIN entries e ON e.id = r.entry_id JOIN authors a ON a.id = r.author_id
      LEFT JOIN revisions p ON p.id = r.parent_id
      WHERE e.case_id = ? ORDER BY coalesce(r.origin, r.sequence), r.sequence
      """;

  private RevisionTable() {}

  static List<Revision> of(Handle sql, CaseId id) {
    return sql
        .select(REVISIONS, id.toString())
        .map(
            (row, context) -> {
              Revision.Kind kind = Revision.Kind.valueOf(row.getString("kind"));
              Revision revision =
                  new Revision(
                      UUID.fromString(row.getString("id")),
                      Optional.ofNullable(row.getString("parent_id")).map(UUID::fromString),
                      kind,
                      Journal.author(row.getString("author_kind"), row.getString("name")),
                      Instant.parse(row.getString("time")),
                      change(
                          sql,
                          id,
                          kind,
                          Optional.ofNullable(row.getString("before")),
                          row.getString("document")));
              // Of the parts that an upgrade made of one edit, only those that it changed are told.
              boolean idle = row.getBoolean("split") && revision.change().equals(Change.NONE);
              return idle ? Optional.<Revision>empty() : Optional.of(revision);
            })
        .list()
        .stream()
        .flatMap(Optional::stream)
        .toList();
  }

  private static Change change(
      Handle sql, CaseId id, Revision.Kind kind, Optional<String> before, String after) {
    if (after.equals(Journal.WITHDRAWN)) {
      return new Change("Withdrawn");
    }
    return switch (kind) {
      case CASE -> new Change(before.map(was -> details(was, after)).orElse("Added"));
      case TRACK ->
          Change.between(
              before
                  .map(was -> Documents.read(was, AuthoredTrack.class).track())
                  .orElse(Track.EMPTY),
              Documents.read(after, AuthoredTrack.class).track());
      case ASSESSMENT -> {
        Assessment now = Documents.read(after, Assessment.class);
        yield Change.between(
            before
                .map(was -> Documents.read(was, Assessment.class))
                .orElseGet(() -> Assessment.blank(now.rater())),
            now);
      }
      case MARKS -> LaneDocuments.change(sql, id, before, after);
      case REFERENCE ->
          new Change("Chose the work of " + Documents.read(after, Author.class).name());
      case DELETION -> new Change(Boolean.parseBoolean(after) ? "Deleted" : "Brought back");
      case PHASE_RUN, MODEL_MARKS, DRAFT_REPORT -> new Change("Analysed");
      case SCREENING ->
          new Change(
              Documents.read(after, Screening.class).kept().equals(Redaction.NONE)
                  ? "All that was found is hidden"
                  : "Some of what was found is kept");
      case REDACTION, DRAWINGS -> new Change("Edited");
    };
  }

  private static String details(String before, String after) {
    SqliteCases.Details was = Documents.read(before, SqliteCases.Details.class);
    SqliteCases.Details now = Documents.read(after, SqliteCases.Details.class);
    return Stream.of(
            Change.of("Id", was.label(), now.label()),
            Change.of("Trainee", was.trainee(), now.trainee()),
            Change.of("Date", was.date(), now.date()),
            Change.of("Training year", was.trainingYear(), now.trainingYear()),
            Change.of("Difficulty", was.difficulty(), now.difficulty()),
            Change.of("Procedure", was.procedure(), now.procedure()),
            Change.of("Procedure's version", was.procedureVersion(), now.procedureVersion()),
            Change.of("Rubric", was.rubric(), now.rubric()),
            Change.of("Rubric's version", was.rubricVersion(), now.rubricVersion()),
            Optional.of("Video").filter(any -> !was.parts().equals(now.parts())))
        .flatMap(Optional::stream)
        .collect(Collectors.joining("; "));
  }
}
