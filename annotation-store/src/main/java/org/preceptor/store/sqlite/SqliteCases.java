package org.preceptor.store.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.api.CaseStore;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.history.Revision;

final class SqliteCases implements CaseStore {
  private final Database database;
  private final SqliteDefinitions definitions;
  private final VideoTable videos;
  private final Journal journal;

  private record Numbered(String id, int number) {}

  /** A case as its revisions record it. */
  record Details(
      String label,
      String procedure,
      int procedureVersion,
      String rubric,
      int rubricVersion,
      @Nullable String trainee,
      @Nullable String date,
      @Nullable Integer trainingYear,
      @Nullable Integer difficulty,
      boolean synthetic,
      List<VideoTable.Row> parts) {}

  SqliteCases(
      Database database, SqliteDefinitions definitions, VideoTable videos, Journal journal) {
    this.database = database;
    this.definitions = definitions;
    this.videos = videos;
    this.journal = journal;
  }

  @Override
  public List<Case> all() {
    return select("TRUE").stream().sorted(Comparator.comparing(Case::label)).toList();
  }

  @Override
  public Optional<Case> find(CaseId id) {
    return select("id = ?", id.toString()).stream().findFirst();
  }

  @Override
  public Optional<Case> find(CaseLabel label) {
    return select("label_key = ?", label.key()).stream().findFirst();
  }

  @Override
  public Optional<Case> findByVideo(String fingerprint) {
    return select("id IN (SELECT case_id FROM video_parts WHERE fingerprint = ?)", fingerprint)
        .stream()
        .findFirst();
  }

  List<Case> deleted() {
    return selectAny("deleted");
  }

  @Override
  public void save(Case subject, Author editor) {
    database.update(
        sql -> {
          if (find(subject.id()).equals(Optional.of(subject))) {
            return;
          }
          if (find(subject.label()).filter(other -> !other.id().equals(subject.id())).isPresent()) {
            throw new BadInputException("There is already a case \"" + subject.label() + "\".");
          }
          if (!selectAny("deleted AND id = ?", subject.id().toString()).isEmpty()) {
            throw new BadInputException(
                subject.label() + " has been deleted. Bring it back first.");
          }
          requireWorkToFit(sql, subject);
          definitions.save(subject.procedure());
          definitions.save(subject.rubric());
          Details details = details(subject);
          upsert(sql, subject, details);
          videos.replace(sql, subject.id(), details.parts());
          journal.appendShared(sql, subject.id(), Revision.Kind.CASE, editor, details);
        });
  }

  private void requireWorkToFit(Handle sql, Case subject) {
    CaseId id = subject.id();
    try {
      journal
          .oldestFirst(sql, id, Revision.Kind.TRACK, AuthoredTrack.class)
          .forEach(each -> subject.procedure().check(each.track()));
      journal
          .oldestFirst(sql, id, Revision.Kind.PHASE_RUN, PhaseRun.class)
          .forEach(each -> subject.procedure().check(each.track()));
      journal.lanes(sql, id, any -> true).forEach(subject::check);
      journal
          .oldestFirst(sql, id, Revision.Kind.MODEL_MARKS, AuthoredMarks.class)
          .forEach(each -> subject.procedure().check(each.marks()));
      journal
          .oldestFirst(sql, id, Revision.Kind.ASSESSMENT, Assessment.class)
          .forEach(subject::check);
    } catch (BadInputException e) {
      throw e.at("The work on " + subject.label() + " would no longer fit");
    }
  }

  private Details details(Case subject) {
    return new Details(
        subject.label().text(),
        subject.procedure().id(),
        subject.procedure().version(),
        subject.rubric().id(),
        subject.rubric().version(),
        subject.trainee().orElse(null),
        subject.date().map(LocalDate::toString).orElse(null),
        orNull(subject.details().trainingYear()),
        orNull(subject.details().difficulty()),
        subject.synthetic(),
        videos.rows(subject.parts()));
  }

  private static void upsert(Handle sql, Case subject, Details details) {
    sql.createUpdate(
            """
            INSERT INTO cases VALUES (:id, :label, :key, :procedure, :procedureVersion,
              :rubric, :rubricVersion, :trainee, :date, :synthetic, :trainingYear, :difficulty, FALSE)
            ON CONFLICT (id) DO UPDATE SET label = :label, label_key = :key,
              procedure_id = :procedure, procedure_version = :procedureVersion,
              rubric_id = :rubric, rubric_version = :rubricVersion,
              trainee = :trainee, date = :date, synthetic = :synthetic,
              training_year = :trainingYear, difficulty = :difficulty
            """)
        .bind("id", subject.id().toString())
        .bind("key", subject.label().key())
        .bind("label", details.label())
        .bind("procedure", details.procedure())
        .bind("procedureVersion", details.procedureVersion())
        .bind("rubric", details.rubric())
        .bind("rubricVersion", details.rubricVersion())
        .bind("trainee", details.trainee())
        .bind("date", details.date())
        .bind("trainingYear", details.trainingYear())
        .bind("difficulty", details.difficulty())
        .bind("synthetic", details.synthetic())
        .execute();
  }

  private List<Case> select(String condition, Object... arguments) {
    return selectAny("NOT deleted AND " + condition, arguments);
  }

  /** Takes two queries and one for each version in use, however many cases there are. */
  private List<Case> selectAny(String condition, Object... arguments) {
    return database.read(
        sql -> {
          Map<CaseId, List<VideoPart>> parts = videos.of(sql, condition, arguments);
          Map<Numbered, Procedure> procedures = new HashMap<>();
          Map<Numbered, Rubric> rubrics = new HashMap<>();
          return sql.select("SELECT * FROM cases WHERE " + condition, arguments)
              .map(
                  (row, context) -> {
                    CaseId id = CaseId.parse(row.getString("id"));
                    return new Case(
                        id,
                        new CaseLabel(row.getString("label")),
                        procedures.computeIfAbsent(
                            version(row, "procedure"),
                            key -> definitions.procedure(sql, key.id(), key.number())),
                        rubrics.computeIfAbsent(
                            version(row, "rubric"),
                            key -> definitions.rubric(sql, key.id(), key.number())),
                        detailsIn(row),
                        row.getBoolean("synthetic"),
                        parts.getOrDefault(id, List.of()));
                  })
              .list();
        });
  }

  private static Numbered version(ResultSet row, String noun) throws SQLException {
    return new Numbered(row.getString(noun + "_id"), row.getInt(noun + "_version"));
  }

  private static CaseDetails detailsIn(ResultSet row) throws SQLException {
    return new CaseDetails(
        Optional.ofNullable(row.getString("trainee")),
        number(row, "training_year"),
        Optional.ofNullable(row.getString("date")).map(LocalDate::parse),
        number(row, "difficulty"));
  }

  private static OptionalInt number(ResultSet row, String column) throws SQLException {
    int value = row.getInt(column);
    return row.wasNull() ? OptionalInt.empty() : OptionalInt.of(value);
  }

  private static @Nullable Integer orNull(OptionalInt value) {
    return value.isPresent() ? value.getAsInt() : null;
  }
}
