package org.preceptor.app.workflow.cases.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.sheets.CaseField;
import org.preceptor.store.exchange.sheets.CaseSheet;
import org.preceptor.store.exchange.table.TableFile;
import org.preceptor.store.text.InputFiles;
import org.preceptor.store.text.TextFile;
import org.preceptor.store.text.TypedDate;

class BatchTest {
  private static final Path STICK = Path.of("stick").toAbsolutePath();

  private static Batch of(String... files) {
    Batch batch = new Batch(List.of(), Definitions.builtInProcedures(), Map.of());
    for (String file : files) {
      Path path = STICK.resolve(file);
      batch =
          batch.plus(
              VideoNames.stem(InputFiles.name(path)),
              List.of(new ProposedCase.Source(path, STICK, file, 1)));
    }
    return batch;
  }

  private static SheetFill fill(Batch batch, String csv) {
    return SheetFill.of(batch, CaseSheet.read(TableFile.of(new TextFile("log.csv", csv))));
  }

  private static List<String> column(Batch batch, CaseField field) {
    return batch.rows().stream().map(row -> row.form().get(field)).toList();
  }

  @Test
  void aVideoBeyondTheFiveHundredthIsRefused(@TempDir Path folder) {
    Batch full = of(IntStream.range(0, 500).mapToObj(i -> i + ".mp4").toArray(String[]::new));
    List<Path> more = List.of(NumberedVideos.write(folder.resolve("more.mp4"), 0, 2));
    try (Project project = Team.project(folder.resolve("project"))) {
      ProposeCases propose = new ProposeCases(project, Team.LEAD);

      assertThatThrownBy(() -> propose.from(more, full.rows(), (file, done, total) -> {}))
          .hasMessageContaining("at most 500");
    }
  }

  @Test
  void foldersFillWhatHasNotBeenTyped() {
    Batch filled =
        of(
                "Trainee 1 (PGY3)/2026-03-04/DCIM/100GOPRO/a.mp4",
                "drill/Trainee_2/20260305_101500.mp4",
                "Trainee 3/03.04.2026/c.mp4")
            .set(2, CaseField.TRAINEE, "Typed")
            .filledFromFolders();

    assertThat(column(filled, CaseField.TRAINEE))
        .containsExactly("Trainee 1", "Trainee 2", "Typed");
    assertThat(column(filled, CaseField.YEAR)).containsExactly("3", "", "");
    assertThat(column(filled, CaseField.DATE))
        .containsExactly("2026-03-04", "2026-03-05", "03.04.2026");
    assertThat(filled.rows())
        .extracting(row -> row.form().procedure(filled.procedures()).id())
        .containsExactly("cholecystectomy", "drill", "cholecystectomy");
  }

  @Test
  void anAmbiguousDateHoldsItsRowUpUntilTheUserSaysWhichWayRound() {
    Batch filled =
        fill(of("a.mp4", "b.mp4"), "file;date\na.mp4;03/04/2026\nB;23/04/2026\n").batch();

    assertThat(filled.problems().get(0).get(CaseField.DATE)).contains("3 Apr 2026 or 4 Mar 2026");
    assertThat(column(filled.withDatesRead(TypedDate.Order.DAY_FIRST), CaseField.DATE))
        .containsExactly("2026-04-03", "2026-04-23");
  }

  @Test
  void aRowFillsNothingIfItCouldMeanTwoVideosOrIsContradicted() {
    SheetFill fill =
        fill(
            of("mon/VID001.mp4", "tue/VID001.mp4", "c.mp4"),
            """
            file,trainee
            VID001.mp4,Trainee 1
            E:\\tue\\VID001.mp4,Trainee 2
            c,Trainee 3
            c.mp4,Trainee 4
            z.mp4,Trainee 5
            """);

    assertThat(column(fill.batch(), CaseField.ID)).containsExactly("VID001", "VID001-2", "c");
    assertThat(column(fill.batch(), CaseField.TRAINEE)).containsExactly("", "Trainee 2", "");
    assertThat(fill.notes())
        .containsExactly(
            "Filled 1 of 3 from the spreadsheet. Rows about no video here: 1.",
            "log.csv, row 2 was not used: 2 videos are called \"VID001.mp4\". Put the folder before"
                + " the name.",
            "log.csv, row 5 contradicts an earlier row about c, so neither was used.");
  }

  @Test
  void aNumberThatTheSheetCallsUnknownIsLeftEmpty() {
    Batch filled = fill(of("a.mp4"), "file,trainee,year,difficulty\na,Na,n/a,-\n").batch();

    assertThat(filled.rows().get(0).form().details()).isEqualTo(CaseDetails.NONE.withTrainee("Na"));
  }

  @Test
  void eachWrongCellGetsItsOwnSentence() {
    Batch batch =
        of("a.mp4", "b.mp4")
            .set(0, CaseField.YEAR, "PGY-2")
            .set(1, CaseField.ID, "A")
            .set(1, CaseField.YEAR, "2026")
            .set(1, CaseField.DIFFICULTY, "hard");

    assertThat(batch.problems().get(0)).isEmpty();
    assertThat(batch.problems().get(1).values())
        .containsExactly(
            "The id \"A\" is also given above.",
            "A training year is from 1 to 15, not 2026.",
            "The difficulty \"hard\" is not a whole number.");
  }

  @Property(tries = 100, seed = "3")
  void joiningSplittingAndReorderingLoseNoFileAndRepeatNoId(@ForAll long seed) {
    Random random = new Random(seed);
    Batch batch = of("a.mp4", "b.mp4", "c.mp4", "x/a.mp4", "x/b.mp4");
    List<ProposedCase.Source> files = batch.sources().toList();
    for (int step = 0; step < 20; step++) {
      int row = random.nextInt(batch.rows().size());
      int part = random.nextInt(batch.rows().get(row).parts().size());
      if (part == 0) {
        batch = batch.join(new HashSet<>(List.of(row, random.nextInt(batch.rows().size()))));
      } else {
        batch = random.nextBoolean() ? batch.splitBefore(row, part) : batch.moveEarlier(row, part);
      }
    }

    assertThat(batch.sources()).containsExactlyInAnyOrderElementsOf(files);
    assertThat(batch.problems()).allMatch(Map::isEmpty);
  }
}
