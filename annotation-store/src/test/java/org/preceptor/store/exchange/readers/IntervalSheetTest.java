package org.preceptor.store.exchange.readers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.preceptor.store.exchange.readers.Readings.lines;
import static org.preceptor.store.exchange.readers.Readings.read;
import static org.preceptor.store.exchange.readers.Readings.segments;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Samples;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.Overlaps;
import org.preceptor.store.exchange.phases.PhaseChoices;
import org.preceptor.store.exchange.phases.Stretch;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.UnknownColumn;

class IntervalSheetTest {
  private static final List<String> CLEAN = List.of("v: Tie 0.0 75.5", "v: Cut 75.5 3700.0");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "case,phase,start,end|v,Tie,0,75.5|v,Cut,75.5,3700",
        "sep=;|Knots, week 3||  PHASE ; Start (s) ; End"
            + " (s)|;;|Tie;0;75,5|Cut;75,5;3.700,0|Total;;3700",
        "Label\tFrom\tTo|Cut\t1:15.5\t1:01:40|Tie\t0:00\t1:15.5|Exported on Monday",
        "phase,start time,stop"
            + " time|Tie,\"00:00:00,000\",\"00:01:15,500\"|Cut,\"00:01:15,500\",61:40",
        "Video,Phase,start_ms,duration_ms|C:\\films\\v.MP4,Tie,0,75500|,Cut,75500,3624500",
        "phase;start;end|Tie;0;75,500|phase;start;end|Cut;75,500;3700",
        "phase,start frame,end frame,start,end|Tie,0,9,0,75.5|Cut,10,19,75.5,3700"
      })
  void aSheetReadsTheSameHoweverItIsSpelt(String rows) {
    assertThat(segments(read("v.csv", rows.replace("|", "\r\n")))).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          phase,start,end|Tie,9,3 # v.csv, row 2: "Tie" ends at 0:03, before it starts at 0:09
          phase,start,end|Tie,9, # v.csv, row 2: "Tie" has no end
          phase,start,end|Tie,0,5,7,5 # v.csv, row 2: there are more cells than headings
          phase,start,end|Tie,0,"1,234" # v.csv, row 2: "1,234" could be 1234
          phase,start,end,End|Tie,0,1,2 # v.csv, row 1: "end" has more than one column
          phase,start frame,end|Tie,0,1 # v.csv, row 1: "start frame" and "end" must both
          phase,start,end|Tie,0,0.000873843 # v.csv: every time is below 1
          tier,phase,start,end|a,Tie,0,1|b,Tie,0,2 # v.csv has several tiers or observations about v: "a", "b"
          """)
  void whatCouldBeMisreadIsRefusedByRow(String rows, String message) {
    assertThatThrownBy(() -> read("v.csv", rows.replace('|', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"h:mm:ss", "[h]:mm:ss.000", "mm:ss.0", "[ss].00", "h:mm:ss AM/PM"})
  void timeCellsAreTheTimesThatTheyHold(String format) throws IOException {
    assertThat(segments(read(workbook(format, 75.5)))).isEqualTo(CLEAN);
  }

  @Test
  void minutesAndSecondsThatASpreadsheetTookForHoursAreRefused() throws IOException {
    Path typed = workbook("h:mm", 75 * 60);

    assertThatThrownBy(() -> read(typed))
        .hasMessageContaining("row 2: \"1:15\" could be minutes and seconds");
  }

  @Test
  void anEndFrameIsIncludedUnlessTheNextPhaseStartsOnIt() {
    assertThat(segments(read("v.csv", "phase,start frame,end frame\nTie,0,25\nCut,25,49")))
        .containsExactly("v: Tie 0.0 1.0", "v: Cut 1.0 2.0");
  }

  @Test
  void theUsersMappingNamesColumnsAndLabels() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("v.csv"),
            "Schritt;Von;Bis;End\nA;0;2;x\nVon;2;3;x\nRauch;5;6;x\nPause;6;7;x");
    var choices =
        new PhaseChoices(
            Optional.empty(),
            List.of(),
            Optional.empty(),
            new Mapping(Map.of("schritt", "phase", "VON", "start", "Bis", "end")),
            new Mapping(Map.of("a", "Tie", "Rauch", "comment", "Pause", "ignore")),
            Answers.NONE);

    List<ImportedPhases> cases = read(file, choices);

    assertThat(segments(cases)).containsExactly("v: Tie 0.0 2.0", "v: Von 2.0 3.0");
    assertThat(lines(cases.get(0).remarks())).containsExactly("Rauch 5.0 6.0");
    assertThat(PhaseSource.open(file, choices, Readings.AT_25).unknownColumns())
        .extracting(UnknownColumn::heading, UnknownColumn::example)
        .containsExactly(tuple("Schritt", "A"), tuple("Von", "0"), tuple("Bis", "2"));
  }

  @Test
  void aLabelOverThePhasesBecomesACommentButAMisspeltPhaseIsRefused() {
    String sheet = "phase,start,end\nPreparation,0,10\nSmoke,8,12\nClippingCutting,10,20\n";

    ImportedPhases.Placed placed = read("v.csv", sheet).get(0).place(Samples.CHOLECYSTECTOMY);

    assertThat(placed.track().boundaries())
        .extracting(Time::seconds)
        .containsExactly(0.0, 10.0, 20.0);
    assertThat(lines(placed.overlapping())).containsExactly("Smoke 8.0 12.0");
    assertThatThrownBy(
            () -> read("v.csv", sheet + "Cleenup,19,30").get(0).place(Samples.CHOLECYSTECTOMY))
        .hasMessageStartingWith("v.csv, row 5: \"Cleenup\" is not a phase");
  }

  @Property(seed = "6", tries = 200)
  void howeverLabelsOverlapNoLabelledTimeIsLost(
      @ForAll @Size(min = 1, max = 12) List<@IntRange(max = 999) Integer> codes) {
    List<Stretch> stretches =
        codes.stream()
            .map(
                c ->
                    new Stretch(
                        "p" + c % 10,
                        TimeRange.ofSeconds(c / 10 % 10, c / 10 % 10 + c / 100 + 1),
                        ""))
            .toList();

    List<Stretch> line = Overlaps.among(stretches).line();

    assertThat(
            new Track(line.stream().map(s -> new Segment(s.label(), s.range())).toList()).isEmpty())
        .isFalse();
    assertThat(TimeRange.union(line.stream().map(Stretch::range).toList()))
        .isEqualTo(TimeRange.union(stretches.stream().map(Stretch::range).toList()));
  }

  private Path workbook(String format, double boundary) throws IOException {
    Path file = folder.resolve("v.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook book = new Workbook(out, "Test", null)) {
      Worksheet sheet = book.newWorksheet("Sheet1");
      List<String> header = List.of("phase", "start", "end");
      header.forEach(heading -> sheet.value(0, header.indexOf(heading), heading));
      double[] edges = {0, boundary, 3700};
      for (int row = 1; row <= 2; row++) {
        sheet.value(row, 0, row == 1 ? "Tie" : "Cut");
        sheet.value(row, 1, edges[row - 1] / 86_400);
        sheet.value(row, 2, edges[row] / 86_400);
      }
      sheet.range(1, 1, 2, 2).style().format(format).set();
    }
    return file;
  }
}
