package org.preceptor.app.ui.cases.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.desk.VideoIntake;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.sheets.CaseField;
import org.preceptor.store.text.TypedDate;

class BatchViewModelTest extends OnABench {
  private final List<Case> analysed = new ArrayList<>();
  private BatchViewModel model;

  @BeforeEach
  void listen() {
    model = new BatchViewModel(bench.desk, analysed::addAll);
  }

  private void drop(Path... paths) {
    new VideoIntake(bench.desk).add(List.of(paths));
    bench.settle();
  }

  private List<String> ids() {
    return model.batch().getValue().orElseThrow().rows().stream()
        .map(row -> row.form().get(CaseField.ID))
        .toList();
  }

  @Test
  void addingAnalysesTheCasesThatHaveAModel() {
    drop(bench.video("pegs.mp4"), bench.video("other.mp4"));
    for (int row = 0; row < 2; row++) {
      model.type(row, CaseField.PROCEDURE, unmodelled());
    }
    assertThat(model.canAnalyse(model.batch().getValue().orElseThrow())).isFalse();
    model.type(ids().indexOf("pegs"), CaseField.PROCEDURE, Definitions.procedure("drill").name());
    assertThat(model.canAnalyse(model.batch().getValue().orElseThrow())).isTrue();

    model.add();

    assertThat(bench.notices()).containsExactly("Added 2 cases.");
    assertThat(analysed).extracting(each -> each.label().text()).containsExactly("pegs");
  }

  @Test
  void aVideoThatGoesInUnaskedIsAnalysedOnlyIfThatWasTheLastChoice() {
    addUnasked("before.mp4");
    addByTable("agreed.mp4", true);
    addUnasked("after.mp4");
    addByTable("declined.mp4", false);
    addUnasked("last.mp4");

    assertThat(bench.desk.cases().all()).hasSize(5);
    assertThat(analysed).extracting(each -> each.label().text()).containsExactly("agreed", "after");
    drop(bench.video("next.mp4"));
    assertThat(model.analysing.get()).isFalse();
  }

  private void addUnasked(String name) {
    bench.desk.quickStart().set(true);
    drop(bench.video(name));
    bench.desk.quickStart().set(false);
  }

  private void addByTable(String name, boolean analysing) {
    drop(bench.video(name));
    model.analysing.set(analysing);
    model.add();
    bench.settle();
  }

  private static String unmodelled() {
    return Definitions.builtInProcedures().stream()
        .filter(each -> !List.of("drill", "cholecystectomy").contains(each.id()))
        .findFirst()
        .orElseThrow()
        .name();
  }

  @Test
  void aStickWithPartsADuplicateAndASpreadsheetBecomesCases() throws IOException {
    Files.createDirectory(folder.resolve("stick"));
    bench.video("stick/chole_part2.mp4");
    Files.copy(bench.video("stick/chole_part1.mp4"), folder.resolve("stick/backup.mp4"));
    drop(
        folder.resolve("stick"),
        Files.writeString(
            folder.resolve("log.csv"), "File,Trainee,PGY,Date\nchole,Trainee 1,3,03/04/2026\n"));

    assertThat(model.notes().getValue())
        .containsExactly(
            "Filled 1 of 1 from the spreadsheet.",
            "backup.mp4 is the same video as chole_part1.mp4, and was left out.");
    model.add();
    assertThat(ids()).as("held up by its date").containsExactly("chole");

    model.edit(batch -> batch.withDatesRead(TypedDate.Order.DAY_FIRST));
    model.rubric.set(Definitions.rubric("goals"));
    model.copy.set(true);
    model.add();

    assertThat(bench.notices()).containsExactly("Added 1 case. chole is joined from 2 files.");
    Case added = bench.desk.openCase().subject().getValue().orElseThrow();
    assertThat(added.details())
        .isEqualTo(
            new CaseDetails(
                Optional.of("Trainee 1"),
                OptionalInt.of(3),
                Optional.of(LocalDate.of(2026, 4, 3)),
                OptionalInt.empty()));
    assertThat(added.rubric().name()).isEqualTo("GOALS");
    assertThat(added.duration()).isEqualTo(Time.ofSeconds(8));
    assertThat(added.parts().get(0).path().toString()).contains("videos", "chole_part1");
  }

  @Test
  void eachBadFileGetsASentenceAndTheGoodOneIsAdded() throws IOException {
    drop(
        Files.writeString(folder.resolve("notes.mp4"), "not a video"),
        bench.video("good.mp4"),
        folder.resolve("gone.mp4"));
    assertThat(model.notes().getValue())
        .singleElement()
        .asString()
        .endsWith("gone.mp4 does not exist.");
    model.add();

    assertThat(bench.notices())
        .hasSize(2)
        .contains("Added 1 case.")
        .anyMatch(sentence -> sentence.contains("notes.mp4"));
  }

  @Test
  void addingLeavesTheRaterOnTheirCase() {
    Case open = bench.open(bench.add("mine"));
    drop(bench.video("another.mp4"));
    model.add();
    bench.settle();

    assertThat(bench.desk.cases().all()).hasSize(2);
    assertThat(bench.desk.openCase().wanted().getValue()).contains(open.id());
  }

  @Test
  void editsAreUndoneOneByOneAndEscapeDoesNotLoseThem() {
    drop(bench.video("a.mp4"), bench.video("b.mp4"));
    model.type(0, CaseField.ID, "x");
    model.type(0, CaseField.ID, "xy");
    model.ticked.addAll(List.of(0, 1));
    model.join();
    model.escape();
    assertThat(ids()).containsExactly("xy");

    model.undo();
    assertThat(ids()).containsExactly("xy", "b");
    model.undo();
    assertThat(ids()).containsExactly("a", "b");
  }
}
