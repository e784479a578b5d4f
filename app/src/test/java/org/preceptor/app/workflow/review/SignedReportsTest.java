package org.preceptor.app.workflow.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.app.workflow.benchmark.Team.A;
import static org.preceptor.app.workflow.benchmark.Team.B;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.app.home.Home;
import org.preceptor.app.report.HtmlReport;
import org.preceptor.app.report.Report;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.exchange.ImportResult;
import org.preceptor.app.workflow.exchange.ImportScores;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.TimingFacts;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.domain.history.SignedReport;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.table.Mapping;

class SignedReportsTest {
  private static final Instant NOW = Instant.parse("2026-03-04T12:06:07.123456Z");
  private static final Assessment SCORED = Team.scored(A, 4).withNarrative("First words.");

  @TempDir Path folder;
  private Classroom room;
  private Store store;
  private Case subject;
  private int signatures;

  @BeforeEach
  void open() {
    room = new Classroom(folder);
    store = room.project.store();
    subject =
        room.add("op", 100, Classroom.phase(Classroom.PREPARATION, 0, 4))
            .withTrainee("first-trainee")
            .withDate(LocalDate.of(2026, 3, 1));
    store.cases().save(subject, A);
    store
        .work()
        .save(
            subject.id(), Team.commented(A, Comment.at(Time.ZERO, Comment.Kind.STRENGTH, "Here.")));
  }

  @AfterEach
  void close() {
    room.close();
  }

  @Test
  void nothingDoneAfterSigningChangesTheReport() throws IOException {
    sign(SCORED);
    String signed = printed(room.project, subject.id(), Optional.empty());
    assertThat(signed)
        .contains("first-trainee", "Signed by", "data:image/jpeg", "0:04")
        .doesNotContain("Amended", "sealed afterwards");

    Author.Model model = new Author.Model("later-model");
    store
        .cases()
        .save(subject.withTrainee("second-trainee").withLabel(new CaseLabel("renamed")), B);
    store.work().save(subject.id(), Team.marked(A, 1));
    store.work().save(subject.id(), Team.scored(B, 1));
    store.work().save(subject.id(), new PhaseRun(model, Team.marked(model, 2).track(), List.of()));
    room.redact(subject, Redaction.masking(Classroom.LOW_BITS));
    Files.delete(subject.parts().get(0).path());

    assertThat(printed(room.project, subject.id(), Optional.empty())).isEqualTo(signed);
    Path now = folder.resolve("now.html");
    new ExportReport(room.project)
        .write(
            store.work().on(subject.id()), Destination.of(room.project, now, Destination.AGREED));
    assertThat(now)
        .content()
        .contains("second-trainee", "Nobody has signed")
        .doesNotContain("Signed by");
  }

  @Test
  void anAmendedReportSaysSoAndTheFirstStillPrints() throws IOException {
    sign(SCORED);
    String first = printed(room.project, subject.id(), Optional.empty());
    sign(SCORED.withNarrative("Second words."));

    assertThat(printed(room.project, subject.id(), Optional.empty()))
        .contains("Second words.", "Amended report. It replaces the one that rater-a signed on")
        .doesNotContain("First words.");
    assertThat(printed(room.project, subject.id(), Optional.of(1))).isEqualTo(first);
    assertThatThrownBy(() -> printed(room.project, subject.id(), Optional.of(3)))
        .hasMessageStartingWith("op has no signed report 3. It has 1 (rater-a");
  }

  @Test
  void aSecondSignatureCarriesTheFirstOnlyForTheSameTrainee() throws IOException {
    sign(SCORED);
    sign(Team.scored(B, 2));
    assertThat(printed(room.project, subject.id(), Optional.empty())).contains("First words.");

    store.cases().save(subject.withTrainee("second-trainee"), B);
    sign(Team.scored(B, 3));
    assertThat(printed(room.project, subject.id(), Optional.empty()))
        .contains("second-trainee")
        .doesNotContain("First words.");
  }

  @Test
  void anImportLeavesSignedScoresAlone() throws IOException {
    sign(SCORED);
    Path sheet =
        Files.writeString(folder.resolve("scores.csv"), "case,Time and motion,Overall\nop,1,1\n");
    ImportResult result =
        new ImportScores(room.project)
            .run(
                new ImportScores.Request(
                    sheet, Optional.of(A), Optional.empty(), Mapping.NONE, Answers.NONE));

    assertThat(result.notes()).anyMatch(note -> note.startsWith("rater-a has signed op"));
    assertThat(store.work().on(subject.id()).assessments()).containsExactly(SCORED.signed(NOW));
  }

  @Test
  void purgingTakesTheSignedReports() throws IOException {
    sign(SCORED);
    store.bin().delete(subject.id(), A);
    store.bin().purge(subject.id(), A);

    assertThat(room.project.folder().resolve("project.db"))
        .content(StandardCharsets.ISO_8859_1)
        .doesNotContain("First words.", "first-trainee");
  }

  @Test
  void earlierCasesAreSealedButNeverSentAndGoWhenPurged() throws IOException {
    Case first = signedBefore("first", LocalDate.of(2025, 1, 17));
    signedBefore("second", LocalDate.of(2025, 2, 3));
    signedBefore("later", LocalDate.of(2027, 1, 1));
    sign(SCORED);
    String signed = printed(room.project, subject.id(), Optional.empty());
    assertThat(signed).contains("2 earlier signed cases, then this one.");

    signedBefore("added", LocalDate.of(2025, 3, 3));
    store.work().save(first.id(), Team.scored(A, 5));
    assertThat(printed(room.project, subject.id(), Optional.empty())).isEqualTo(signed);
    SignedReport seal = store.signedReports().of(subject.id()).get(0);
    assertThat(seal.toSend(true).earlier()).isEmpty();
    assertThat(HtmlReport.of(Report.of(seal).showing(work -> Blinding.of(work, A))))
        .doesNotContain("Progress");

    store.bin().delete(first.id(), A);
    store.bin().purge(first.id(), A);
    assertThat(printed(room.project, subject.id(), Optional.empty()))
        .contains("1 earlier signed case, then", "purged since the signing: 1 earlier case");
    assertThat(room.project.folder().resolve("project.db"))
        .content(StandardCharsets.ISO_8859_1)
        .doesNotContain("2025-01-17")
        .contains("2025-02-03");
  }

  @Test
  void theStillsOfChecksEventsAndDrawingsAreSealed() {
    Time drawnOn = Time.ofSeconds(1);
    Stroke arrow =
        new Stroke(
            drawnOn,
            Stroke.Tool.ARROW,
            Stroke.Ink.CYAN,
            List.of(new Spot(0, 0), new Spot(1, 1)),
            "");
    store
        .work()
        .save(
            subject.id(),
            Team.commented(
                A, Comment.at(Time.ZERO, Comment.Kind.IMPROVE, "").withDrawing(List.of(arrow))));
    for (Mark mark :
        List.of(
            Mark.at(Team.PROCEDURE.checks().get(0).still("Back"), Time.ofSeconds(2)),
            Mark.at(new LaneLabel(Lane.EVENTS, "Bleeding"), Time.ofSeconds(3)))) {
      store.work().save(subject.id(), new LaneMarks(A, mark.lane(), MarkSet.EMPTY.with(mark)));
    }
    sign(SCORED);

    assertThat(store.signedReports().of(subject.id()).get(0).stills().orElseThrow())
        .extracting(still -> still.time().seconds())
        .containsExactlyInAnyOrder(1.0, 2.0, 3.0);
  }

  @Test
  void aTakeoverIsNotTheTraineesTime() {
    CaseWork work = store.work().on(subject.id()).with(Team.tookOver(A, 1, 4));

    // 4 s of preparation, less the supervisor's 3 s.
    assertThat(TimingFacts.of(work).orElseThrow().phases()).isEqualTo("Preparation 1 s.");
    assertThat(HtmlReport.of(new Report(work, Map.of(), ZoneOffset.UTC)))
        .contains("<td><b>0:01</b>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "2"})
  void anEarlierReleasesSignatureIsSealedByTheUpgrade(String format) throws Exception {
    Path database = Files.createDirectory(folder.resolve("old")).resolve("project.db");
    Files.copy(
        Path.of(getClass().getResource("/formats/" + format + "/project/project.db").toURI()),
        database);
    try (Connection old = DriverManager.getConnection("jdbc:sqlite:" + database);
        Statement sql = old.createStatement()) {
      sql.execute(
          """
          INSERT INTO revisions (id, entry_id, parent_id, author_id, time, document)
          SELECT '00000000-0000-0000-0000-000000000001', entry_id, id, author_id, time,
            json_set(document, '$.signedAt', '2026-03-04T12:00:00Z')
          FROM revisions WHERE instr(document, 'signedAt')
          """);
    }
    try (Project upgraded = Project.open(folder.resolve("old"))) {
      Case old = upgraded.requireCase("synthetic-1");
      upgraded.store().cases().save(old.withTrainee("second-trainee"), B);

      assertThat(printed(upgraded, old.id(), Optional.empty()))
          .contains("A synthetic narrative.", "Signed by", "March 2026", "sealed afterwards")
          .doesNotContain("second-trainee");
    }
  }

  private Case signedBefore(String label, LocalDate day) {
    Case other =
        Case.create(new CaseLabel(label), subject.procedure(), subject.rubric())
            .withTrainee("first-trainee")
            .withDate(day);
    store.cases().save(other, A);
    store.work().save(other.id(), Team.scored(A, 2).signed(NOW));
    return other;
  }

  private void sign(Assessment assessment) {
    Clock clock = Clock.fixed(NOW.plusSeconds(60L * signatures++), ZoneOffset.UTC);
    Autosave saves = new Autosave(room.project, new Home(folder.resolve("home")));
    ReviewCase review =
        new ReviewCase(
            room.project, saves, subject.id(), (Author.Person) assessment.rater(), clock);
    review.begin();
    assertThat(review.sign(assessment)).isEmpty();
  }

  private String printed(Project project, CaseId id, Optional<Integer> version) throws IOException {
    Path page = folder.resolve("report.html");
    new ExportReport(project).write(id, version, Destination.of(project, page, Destination.AGREED));
    return Files.readString(page);
  }
}
