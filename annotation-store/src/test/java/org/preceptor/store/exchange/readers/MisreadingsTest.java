package org.preceptor.store.exchange.readers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.store.exchange.readers.Readings.read;
import static org.preceptor.store.exchange.readers.Readings.segments;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.Samples;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.sheets.ScoreSheet;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.TableFile;

/** Files that read smoothly in a wrong way. */
class MisreadingsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "start (mm.ss),end (mm.ss)|Tie,2.45,14.30 # 165.0 870.0",
        "start (min.sec),end (min.sec)|Tie,2,14.3 # 120.0 870.0",
        "start,end|,mm.ss,mm.ss|Tie,2.45,14.30 # 165.0 870.0",
        "start (h.mm),end (h.mm)|Tie,0.05,1.30 # 300.0 5400.0",
        "start (hh.mm.ss),end (hh.mm.ss)|Tie,0.02.45,1.00.00 # 165.0 3600.0",
        "start (mm:ss),end (mm:ss)|Tie,0,2:45 # 0.0 165.0",
        "start,end|,frames,frames|Tie,25,49 # 1.0 2.0"
      })
  void timesAreReadAsTheirHeadingSpellsThem(String rows, String times) {
    assertThat(segments(read("v.csv", "phase," + rows.replace('|', '\n'))))
        .containsExactly("v: Tie " + times);
  }

  @Test
  void aNumberThatIsNotWrittenAsItsHeadingSaysIsRefused() {
    assertThatThrownBy(() -> read("v.csv", "phase,start (mm:ss),end (mm:ss)\nTie,0,2.45"))
        .hasMessageStartingWith("v.csv, row 2: \"2.45\" is not written as mm:ss");
    assertThatThrownBy(() -> read("v.csv", "phase,start (mm.ss),end (mm.ss)\nTie,0,2.45E+00"))
        .hasMessageContaining("is not written as mm.ss");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "v1,A,4,\"Good|v2,A,2,Slow|v3,A,1,A 5\" port\"",
        "v1,A,4,\"Good, calm|v2,A,2,Port of 5\""
      })
  void aStrayQuotationMarkSwallowsNoRows(String rows) {
    assertThatThrownBy(() -> scores("case,rater,Overall,narrative|" + rows))
        .hasMessageStartingWith("s.csv, row 2: a quotation mark");
  }

  @Test
  void aNarrativeMayStillHaveLinesAndCommas() {
    assertThat(
            scores(
                "case,rater,Overall,narrative|v1,A,4,\"Good.|Calm, neat, quick, safe, 2 ports\""))
        .containsExactly("v1");
  }

  @Test
  void aFormsOwnNumbersAreNotCases() {
    assertThat(scores("ID,Start time,Case number,Assessor,Overall|1,x,v7,A,3|2,x,v7,B,1"))
        .containsExactly("v7", "v7");
    assertThat(scores("ID,Assessor,Overall|1,A,3")).containsExactly("1");
    assertThatThrownBy(() -> scores("ID,Which video?,Assessor,Overall|1,v7,A,3"))
        .hasMessageContaining("--column");
  }

  @Test
  void cvatNumbersFramesOnWithinEachSubset() {
    String task =
        "<task><id>%d</id><size>50</size><subset>%s</subset><start_frame>%d</start_frame><source>%s.mp4</source></task>";
    String image = "<image id='%2$d' name='frame_%2$06d' task_id='%1$d'><tag label='Tie'/></image>";
    String file =
        "<annotations><meta><project><tasks>"
            + task.formatted(10, "Train", 0, "two")
            + task.formatted(9, "Train", 25, "one")
            + task.formatted(11, "Test", 0, "three")
            + "</tasks></project></meta>"
            + image.formatted(9, 25)
            + image.formatted(10, 75)
            + image.formatted(11, 0)
            + "</annotations>";

    assertThat(segments(read("p.xml", file)))
        .containsExactly("one: Tie 1.0 1.04", "two: Tie 0.0 0.04", "three: Tie 0.0 0.04");
  }

  @Test
  void labelStudioPutsSecondsOnTheVideoThatTheyName() {
    String file =
        """
        [{"data": {"room": "room.mp4", "scope": "op.mp4"}, "annotations": [{"result": [
          {"to_name": "scope", "value": {"start": 0, "end": 30.2, "labels": ["Tie"]}}]}]}]
        """;

    assertThat(segments(read("p.json", file))).containsExactly("op: Tie 0.0 30.2");
  }

  @Test
  void borisPairsEventsByModifierToo() {
    assertThat(segments(boris("Tie", "", "10 left", "20 right", "40 left", "50 right")))
        .containsExactly("op: Tie 10.0 50.0");
  }

  @Test
  void borisMayNameThePhaseInAModifier() {
    String[] events = {
      "0 Preparation", "19.999 Preparation", "20 ClippingCutting", "60 ClippingCutting"
    };

    assertThat(segments(boris("Phase", "", events)))
        .containsExactly("op: Preparation 0.0 20.0", "op: ClippingCutting 20.0 60.0");
    assertThat(
            boris("Operating", "", events).get(0).place(Samples.CHOLECYSTECTOMY).track().segments())
        .containsExactly(
            Samples.segment("Preparation", 0, 20), Samples.segment("ClippingCutting", 20, 60));
  }

  @Test
  void borisMayCountFromTheDateOfRecording() {
    String dated =
        "'media_creation_date_as_offset': true, 'media_info': {'media_creation_time': {'op.mp4':"
            + " 1750000000}},";

    assertThat(segments(boris("Tie", dated, "1750000000.1 None", "1750000040 None")))
        .containsExactly("op: Tie 0.1 40.0");
  }

  /** Each event is a time and a modifier. */
  private static List<ImportedPhases> boris(String behaviour, String settings, String... events) {
    String rows =
        Stream.of(events)
            .map(each -> "[" + each.replace(" ", ", '', '" + behaviour + "', '") + "', '']")
            .collect(Collectors.joining(","));
    return read(
        "p.boris",
        "{'behaviors_conf': {'0': {'code': '%s', 'type': 'State event'}}, 'observations': {'o': {%s 'file': {'1': ['op.mp4']}, 'events': [%s]}}}"
            .formatted(behaviour, settings, rows)
            .replace('\'', '"'));
  }

  private static List<String> scores(String rows) {
    TableFile file = TableFile.of(Samples.file("s.csv", rows.replace('|', '\n')));
    return ScoreSheet.read(file, Samples.OSATS, Optional.empty(), Mapping.NONE, CaseNames.none())
        .rows()
        .stream()
        .map(row -> row.label().text())
        .toList();
  }
}
