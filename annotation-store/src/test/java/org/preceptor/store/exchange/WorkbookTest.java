package org.preceptor.store.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Score;
import org.preceptor.store.exchange.sheets.CaseField;
import org.preceptor.store.exchange.sheets.CaseSheet;
import org.preceptor.store.exchange.sheets.ScoreSheet;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.TableFile;

class WorkbookTest {
  @TempDir Path folder;

  private Path workbook(Consumer<Workbook> fill) throws IOException {
    Path file = folder.resolve("book.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook book = new Workbook(out, "test", "1.0")) {
      fill.accept(book);
    }
    return file;
  }

  private static void row(Worksheet sheet, int number, String... cells) {
    for (int column = 0; column < cells.length; column++) {
      sheet.value(number, column, cells[column]);
    }
  }

  @Test
  void casesAreFoundUnderATitleOnALaterSheetWithTheirDatesAndNumbers() throws IOException {
    Path file =
        workbook(
            book -> {
              Worksheet hidden = book.newWorksheet("Old");
              row(hidden, 0, "File", "Trainee");
              row(hidden, 1, "a.mp4", "Trainee 9");
              hidden.setVisibilityState(VisibilityState.HIDDEN);
              row(book.newWorksheet("Read me"), 0, "Cases of the term");
              Worksheet sheet = book.newWorksheet("Log");
              row(sheet, 0, "Theatre log");
              row(sheet, 2, "File name", "Trainee", "Date", "PGY", "Room");
              row(sheet, 3, "a.mp4", " Trainee\u00A01 ");
              sheet.value(3, 2, LocalDate.of(2026, 4, 3));
              sheet.style(3, 2).format("dd/mm/yyyy").set();
              sheet.value(3, 3, 2.0);
              sheet.style(3, 3).format("0 \"years done\"").set();
            });

    CaseSheet sheet = CaseSheet.read(TableFile.read(file));

    assertThat(sheet.entries())
        .containsExactly(
            new CaseSheet.Entry(
                "book.xlsx, sheet \"Log\", row 4",
                "a.mp4",
                Map.of(
                    CaseField.TRAINEE,
                    "Trainee 1",
                    CaseField.DATE,
                    "2026-04-03",
                    CaseField.YEAR,
                    "2")));
    assertThat(sheet.ignoredColumns()).containsExactly("Room");
  }

  @Test
  void scoresAreReadFromAWorkbookToo() throws IOException {
    Path file =
        workbook(
            book -> {
              Worksheet sheet = book.newWorksheet("Scores");
              row(sheet, 0, "case", "rater", "Depth perception", "Autonomy");
              row(sheet, 1, "v1", "rater-a", "", "n/a");
              sheet.value(1, 2, 4);
            });

    assertThat(
            ScoreSheet.read(
                    TableFile.read(file),
                    Definitions.rubric("goals"),
                    Optional.empty(),
                    Mapping.NONE,
                    CaseNames.none())
                .rows()
                .get(0)
                .assessment()
                .scores())
        .isEqualTo(Map.of("Depth perception", Score.of(4), "Autonomy", Score.NOT_ASSESSABLE));
  }

  @Test
  void aWorkbookThatIsCutShortIsNamed() throws IOException {
    Path file = workbook(book -> row(book.newWorksheet("A"), 0, "file"));
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 300));

    assertThatThrownBy(() -> TableFile.read(file)).hasMessageStartingWith("book.xlsx is damaged");
  }

  @Test
  void aWorkbookThatUnpacksBeyondTheLimitIsRefused() throws IOException {
    Path file = folder.resolve("large.xlsx");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("xl/worksheets/sheet1.xml"));
      for (int megabyte = 0; megabyte <= 64; megabyte++) {
        zip.write(new byte[1 << 20]);
      }
    }

    assertThatThrownBy(() -> TableFile.read(file))
        .hasMessage("large.xlsx unpacks to more than the limit of 64 MB.");
  }
}
