package org.preceptor.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.preceptor.store.domain.Samples.CHOLECYSTECTOMY;
import static org.preceptor.store.domain.Samples.OSATS;
import static org.preceptor.store.domain.Samples.RATER_A;
import static org.preceptor.store.domain.Samples.RATER_B;
import static org.preceptor.store.domain.Samples.TISSUE;
import static org.preceptor.store.domain.Samples.caseNamed;
import static org.preceptor.store.domain.Samples.segment;
import static org.preceptor.store.domain.Samples.track;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.ModelKind;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.history.Revision;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

class SqliteStoreTest {
  private static final Instant NOW = Instant.parse("2026-03-04T05:06:07Z");
  private static final Track TRACK = track(segment("Preparation", 0, 5));

  @TempDir Path root;
  private final Case subject = caseNamed("Zoë'); DROP TABLE cases;--");
  private final CaseId id = subject.id();
  private Path folder;
  private Store store;

  @BeforeEach
  void create() throws IOException {
    root = root.toRealPath();
    folder = Files.createDirectories(root.resolve("ward/my project #1 100%"));
    store = open(folder);
    store.cases().save(subject, RATER_A);
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Test
  void aCaseAndItsWorkAreThereAfterReopening() {
    Case described = subject.withTrainee("Trainee 1").withDate(LocalDate.of(2026, 3, 4));
    Assessment assessment =
        Assessment.blank(RATER_B).withScore(TISSUE, Score.NOT_ASSESSABLE).signed(NOW);
    store.cases().save(described, RATER_A);
    store.work().save(id, new AuthoredTrack(RATER_A, TRACK));
    store.work().save(id, assessment);
    store.work().save(id, run("m"));
    store.work().chooseReference(id, RATER_B, RATER_A);
    reopen(folder);
    assertThat(store.work().on(id))
        .isEqualTo(
            new CaseWork(
                described,
                List.of(new AuthoredTrack(RATER_A, TRACK)),
                List.of(assessment),
                List.of(run("m")),
                List.of(),
                Optional.of(RATER_B)));
    assertThat(store.work().analysed()).containsExactly(id);
  }

  @Test
  void eachChangeAppendsARevisionOnItsParentAndARepeatAppendsNone() {
    Assessment signed = Assessment.blank(RATER_B).withOverall(Score.of(3)).signed(NOW);
    store.cases().save(subject, RATER_B);
    store.work().save(id, signed);
    store.work().save(id, signed);
    store.work().save(id, signed.withOverall(Score.of(4)));
    List<Revision> history = store.work().history(id);
    assertThat(history)
        .extracting(Revision::kind, Revision::author, Revision::time, Revision::parent)
        .containsExactly(
            tuple(Revision.Kind.CASE, RATER_A, NOW, Optional.empty()),
            tuple(Revision.Kind.ASSESSMENT, RATER_B, NOW, Optional.empty()),
            tuple(Revision.Kind.ASSESSMENT, RATER_B, NOW, Optional.of(history.get(1).id())));
  }

  @Test
  void aModelNeverOverwritesAPersonOfTheSameName() {
    Track mine = track(segment("ClippingCutting", 1, 2));
    store.work().save(id, new AuthoredTrack(RATER_A, mine));
    store.work().save(id, run(RATER_A.name()));
    assertThat(store.work().on(id).trackBy(RATER_A)).contains(mine);
  }

  @Test
  void theModelThatRanLastComesFirst() {
    List.of("old", "new", "old").forEach(model -> store.work().save(id, run(model)));
    assertThat(store.work().on(id).phaseRuns()).containsExactly(run("old"), run("new"));
  }

  @Test
  void aTransactionThatFailsLeavesNothing() {
    assertThatThrownBy(
            () ->
                store.inTransaction(
                    () -> {
                      store.cases().save(caseNamed("second"), RATER_A);
                      store.work().save(id, new AuthoredTrack(RATER_A, TRACK));
                      store.work().save(id, Assessment.blank(RATER_A).withOverall(Score.of(6)));
                      return id;
                    }))
        .hasMessage("\"Overall\" is 6, but the OSATS scale is 1 to 5.");
    assertThat(store.cases().all()).containsExactly(subject);
    assertThat(store.work().history(id)).hasSize(1);
  }

  @Test
  void labelsThatDifferOnlyInLetterCaseAreOneLabel() {
    store.cases().save(caseNamed("Étude"), RATER_A);
    assertThatThrownBy(() -> store.cases().save(caseNamed("éTUDE"), RATER_A))
        .hasMessageContaining("already a case");
  }

  @Test
  void aCaseKeepsItsVersionOfAProcedureAndAVersionNeverChanges() {
    assertThatThrownBy(() -> store.definitions().save(shortened(CHOLECYSTECTOMY.version())))
        .hasMessageContaining("Raise \"version\"");
    store.settings().setDefaults(shortened(CHOLECYSTECTOMY.version() + 1), OSATS);
    reopen(folder);
    assertThat(store.settings().defaultProcedure())
        .isEqualTo(shortened(CHOLECYSTECTOMY.version() + 1));
    assertThat(store.work().on(id).subject().procedure()).isEqualTo(CHOLECYSTECTOMY);
  }

  @Test
  void aCaseCannotMoveToAProcedureThatItsTracksDoNotFit() {
    store.work().save(id, new AuthoredTrack(RATER_A, track(segment("ClippingCutting", 0, 1))));
    assertThatThrownBy(
            () ->
                store
                    .cases()
                    .save(subject.withProcedure(shortened(CHOLECYSTECTOMY.version() + 1)), RATER_A))
        .hasMessageContaining("would no longer fit");
  }

  @Test
  void eachProcedureHasItsOwnCurrentModelOfEachKind() {
    store.settings().setCurrentModel("a", ModelKind.PHASES, "first");
    store.settings().setCurrentModel("a", ModelKind.PHASES, "second");
    assertThat(store.settings().currentModel("a", ModelKind.PHASES)).contains("second");
    assertThat(store.settings().currentModel("a", ModelKind.REPORTS)).isEmpty();
    assertThat(store.settings().currentModel("b", ModelKind.PHASES)).isEmpty();
  }

  @Test
  void aVideoIsFoundWhetherItMovesWithTheProjectOrStays() throws IOException {
    List<VideoPart> parts =
        List.of(
            part(folder.resolve("in.mp4")),
            part(root.resolve("ward/near.mp4")),
            part(root.resolve("far.mp4")));
    store.cases().save(subject.withParts(parts), RATER_A);
    store.close();
    Path ward =
        Files.move(
            root.resolve("ward"), Files.createDirectory(root.resolve("usb")).resolve("ward"));
    Path moved = ward.resolve(folder.getFileName());
    Files.writeString(root.resolve("usb/far.mp4"), "another video of the same name");
    reopen(moved);
    assertThat(store.cases().findByVideo("in.mp4").orElseThrow().parts())
        .extracting(VideoPart::path)
        .containsExactly(
            moved.resolve("in.mp4"), ward.resolve("near.mp4"), root.resolve("far.mp4"));
  }

  @Test
  void threadsOnTwoConnectionsLoseNoEdit() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try (Store other = open(folder)) {
      List<Callable<CaseId>> edits = new ArrayList<>();
      for (int i = 0; i < 40; i++) {
        Store used = i % 2 == 0 ? store : other;
        edits.add(
            () ->
                used.inTransaction(
                    () -> {
                      Assessment old =
                          used.work()
                              .on(id)
                              .assessmentBy(RATER_A)
                              .orElse(Assessment.blank(RATER_A));
                      used.work().save(id, old.withNarrative(old.narrative() + "x"));
                      return id;
                    }));
      }
      for (Future<CaseId> edit : threads.invokeAll(edits)) {
        edit.get();
      }
    } finally {
      threads.shutdown();
    }
    assertThat(store.work().on(id).assessments().get(0).narrative()).hasSize(40);
  }

  private void reopen(Path at) {
    store.close();
    store = open(at);
  }

  private static Store open(Path at) {
    return SqliteStore.open(at.resolve("project.db"), at, Clock.fixed(NOW, ZoneOffset.UTC));
  }

  private static PhaseRun run(String model) {
    return new PhaseRun(new Author.Model(model), TRACK, List.of());
  }

  private static VideoPart part(Path file) throws IOException {
    return new VideoPart(
        Files.createFile(file), file.getFileName().toString(), Time.ofSeconds(1), 25, 64, 48);
  }

  private static Procedure shortened(int version) {
    return new Procedure(
        "cholecystectomy",
        version,
        "Short",
        CHOLECYSTECTOMY.phases().subList(0, 1),
        List.of(),
        List.of(),
        CHOLECYSTECTOMY.lanes(),
        CHOLECYSTECTOMY.checks(),
        CHOLECYSTECTOMY.endoscopic(),
        "A test.",
        false);
  }
}
