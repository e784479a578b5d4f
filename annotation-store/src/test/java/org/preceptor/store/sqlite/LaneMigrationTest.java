package org.preceptor.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.store.domain.Samples.RATER_A;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Samples;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.json.Documents;
import org.preceptor.store.json.EarlierDocuments;

/** Comments, takeovers and marks as earlier releases kept them. */
class LaneMigrationTest {
  private static final Case SUBJECT = Samples.caseNamed("op");
  private static final String RATER = "{\"kind\": \"human\", \"name\": \"rater-a\"}";
  private static final UUID FIRST = UUID.randomUUID();
  private static final UUID SECOND = UUID.randomUUID();

  @TempDir Path folder;

  record Sent(List<Entry> cases) {}

  record Entry(List<Version> work) {}

  @Test
  void aSignedAssessmentStaysSignedWithItsCommentsAndItsHistory() {
    try (Store store = upgraded("home", "ASSESSMENT", assessment("One"), assessment("Two"))) {
      CaseWork work = store.work().on(SUBJECT.id());

      assertThat(work.assessments()).singleElement().matches(Assessment::isSigned);
      assertThat(work.allComments()).containsExactly(comment("Two"));
      assertThat(work.reference().takeovers()).containsExactly(TimeRange.ofSeconds(0, 2));
      assertThat(store.signedReports().of(SUBJECT.id()).get(0).work().allComments())
          .containsExactly(comment("Two"));
      assertThat(store.work().history(SUBJECT.id()))
          .extracting(each -> each.change().summary())
          .containsExactly("Narrative; Signed", "Comments", "Takeovers", "Comments");
      store.verify();
    }
  }

  @Test
  void laptopsThatUpgradeApartMergeWithNoConflict() {
    try (Store home = upgraded("home", "ASSESSMENT", assessment("One"));
        Store laptop = upgraded("laptop", "ASSESSMENT", assessment("One"), assessment("Two"))) {
      home.versions().latest(SUBJECT.id()).forEach(laptop.versions()::receive);
      laptop.versions().latest(SUBJECT.id()).forEach(home.versions()::receive);

      for (Store each : List.of(home, laptop)) {
        assertThat(each.versions().conflicts()).isEmpty();
        assertThat(each.work().on(SUBJECT.id()).allComments()).containsExactly(comment("Two"));
      }
    }
  }

  @Test
  void anEarlierPackageMergedTwiceDoublesNothingAndCanDelete() {
    try (Store home = upgraded("home", "ASSESSMENT", assessment("One"))) {
      receive(home, FIRST, List.of(), assessment("One"));
      assertThat(home.work().on(SUBJECT.id()).allComments()).containsExactly(comment("One"));

      receive(home, SECOND, List.of(FIRST), assessment());
      receive(home, FIRST, List.of(), assessment("One"));

      assertThat(home.versions().conflicts()).isEmpty();
      assertThat(home.work().on(SUBJECT.id()).allComments()).isEmpty();
    }
  }

  @Test
  void aCommentMadeSinceDoesNotConflictWithAnEarlierPackageThatHasNone() {
    try (Store home = upgraded("home", "ASSESSMENT", assessment())) {
      home.work()
          .save(
              SUBJECT.id(),
              new LaneMarks(RATER_A, Lane.COMMENTS, MarkSet.EMPTY.with(comment("New").toMark())));

      receive(home, SECOND, List.of(FIRST), assessment());

      assertThat(home.versions().conflicts()).isEmpty();
      assertThat(home.work().on(SUBJECT.id()).allComments()).containsExactly(comment("New"));
    }
  }

  @Test
  void anEarlierImportOfCommentsCanStillBeUndone() {
    try (Store store =
        upgraded("home", "ASSESSMENT", assessment("One"), assessment("One", "Two"))) {
      store.imports().undo(1, RATER_A, any -> true);

      assertThat(store.work().on(SUBJECT.id()).allComments()).containsExactly(comment("One"));
    }
  }

  @Test
  void marksAreSplitByLane() {
    String marks =
        """
        {"author": %s, "marks": {"coverage": [], "marks": [
          {"lane": "events", "label": "Bleeding", "start": {"micros": 1}},
          {"lane": "instruments", "label": "Hook", "start": {"micros": 2}}]}}
        """
            .formatted(RATER);
    try (Store store = upgraded("home", "MARKS", marks)) {
      assertThat(store.versions().latest(SUBJECT.id()))
          .extracting(each -> ((LaneMarks) each.work()).marks().inWords())
          .containsExactlyInAnyOrder("Bleeding 1", "Hook 1");
    }
  }

  @Test
  void anEarlierReleaseAndARescuedEditKeepTheirComments() {
    String edit =
        "{\"caseId\": %s, \"before\": %s, \"work\": %s}"
            .formatted(
                Documents.write(SUBJECT.id()), typed(assessment()), typed(assessment("One")));
    String frozen =
        Documents.write(
                FrozenCase.of(
                    new Release.Member(
                        new CaseWork(
                            SUBJECT,
                            List.of(),
                            List.of(),
                            List.of(),
                            List.of(),
                            List.of(),
                            List.of(),
                            Optional.empty(),
                            false),
                        Release.Side.TEST)))
            .replace("\"assessments\":[]", "\"assessments\":[" + assessment("One") + "]");

    assertThat(EarlierDocuments.edits(edit))
        .extracting(each -> each.work().wording())
        .containsExactly("Test text.", "0:01 One");
    assertThat(
            FrozenCase.thaw(
                    frozen, FrozenCase.Protocol.of(SplitRule.usual(1), List.of(SUBJECT)), Map.of())
                .work()
                .allComments())
        .containsExactly(comment("One"));
  }

  private static Comment comment(String text) {
    return Comment.at(Time.ofSeconds(1), Comment.Kind.IMPROVE, text);
  }

  private static String assessment(String... comments) {
    String comment = "{\"time\": {\"micros\": 1000000}, \"kind\": \"IMPROVE\", \"text\": \"%s\"}";
    return """
    {"rater": %s, "scores": {}, "narrative": "Test text.", "comments": [%s],
     "takeovers": [{"start": {"micros": 0}, "end": {"micros": 2000000}}],
     "signedAt": "1970-01-01T00:00:00Z", "sawModelOutput": false}
    """
        .formatted(
            RATER, Stream.of(comments).map(comment::formatted).collect(Collectors.joining(",")));
  }

  private static String typed(String assessment) {
    return "{\"kind\": \"assessment\"," + assessment.substring(1);
  }

  private static void receive(Store store, UUID id, List<UUID> ancestors, String assessment) {
    String manifest =
        """
        {"cases": [{"work": [{"id": "%s", "caseId": %s, "work": %s, "editor": %s,
          "time": "2030-01-01T00:00:00Z", "begun": 1, "ancestors": %s}]}]}
        """
            .formatted(
                id,
                Documents.write(SUBJECT.id()),
                typed(assessment),
                RATER,
                Documents.write(ancestors));
    Documents.readForeign(EarlierDocuments.manifest(manifest), Sent.class)
        .cases()
        .get(0)
        .work()
        .forEach(store.versions()::receive);
  }

  /** A project with one entry, whose second revision, if it has one, came from an import. */
  private Store upgraded(String name, String kind, String... documents) {
    Path file = folder.resolve(name + ".db");
    Path backups = folder.resolve("backups");
    try (Database database = new Database(file)) {
      new Migrations(Migrations.released().subList(0, 8)).apply(database, file, backups);
      new SqliteDefinitions(database).save(SUBJECT.procedure());
      new SqliteDefinitions(database).save(SUBJECT.rubric());
      database.update(
          sql -> {
            String id = SUBJECT.id().toString();
            sql.execute(
                "INSERT INTO cases VALUES (?, 'op', 'op', 'cholecystectomy', ?, 'osats', ?, NULL,"
                    + " NULL, 0, NULL, NULL, 0)",
                id,
                SUBJECT.procedure().version(),
                SUBJECT.rubric().version());
            sql.execute("INSERT INTO authors VALUES ('a', 'human', 'rater-a', 'rater-a')");
            sql.execute(
                "INSERT INTO entries (id, case_id, kind, owner_id) VALUES ('e', ?, ?, 'a')",
                id,
                kind);
            String revision =
                "INSERT INTO revisions VALUES (NULL, ?, 'e', ?, 'a', '2020-01-01T00:00:00Z', ?)";
            sql.execute(revision, FIRST.toString(), Optional.empty(), documents[0]);
            if (documents.length > 1) {
              sql.execute(revision, SECOND.toString(), FIRST.toString(), documents[1]);
              sql.execute(
                  "INSERT INTO imports VALUES (1, '2020-01-01T00:00:00Z', 'A file', NULL, 'p')");
              sql.execute("INSERT INTO import_revisions VALUES (2, 1)");
            }
          });
    }
    return SqliteStore.open(file, backups, Clock.systemUTC());
  }
}
