package org.preceptor.store.exchange.readers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.store.exchange.readers.Readings.lines;
import static org.preceptor.store.exchange.readers.Readings.read;
import static org.preceptor.store.exchange.readers.Readings.segments;
import static org.preceptor.store.exchange.readers.Readings.tier;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Samples;
import org.preceptor.store.domain.Score;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.PhaseChoices;
import org.preceptor.store.exchange.sheets.ScoreRow;
import org.preceptor.store.exchange.sheets.ScoreSheet;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.TableFile;

/** Small files in the layouts of public data sets and of other annotation tools. */
class OtherProgramsTest {
  private static final String CVAT =
      """
      <?xml version="1.0" encoding="utf-8"?>
      <annotations><meta><task><name>Knots</name><source>v.mp4</source></task></meta>
      <image id="0" name="frame_000000"/>
      <image id="1" name="frame_000001"><tag label="Tie"/></image>
      <image id="2" name="frame_000002"><tag label="Tie"/></image>
      <image id="3" name="frame_000003"><tag label="Cut"/></image>
      </annotations>
      """;
  private static final String BORIS =
      """
      {"behaviors_conf": {"0": {"code": "Tie", "type": "State event"}, "1": {"code": "drop", "type": "Point event"}},
       "observations": {
         "first": {"file": {"1": ["D:/films/v.mp4"]}, "time offset": 10, "events": [
           [11, "A", "Tie", "", ""], [12, "", "drop", "", "needle"], [13, "A", "Tie", "", ""],
           [14, "B", "Tie", "", ""], [15, "B", "Tie", "", ""], [19, "A", "Tie", "", ""]]},
         "second": {"file": {"1": ["v.mp4"]}, "events": [[1, "", "Tie", "", ""], [2, "", "Tie", "", ""]]}}}
      """;

  @TempDir Path folder;

  @Test
  void m2cai16CountsFromTrocarPlacement() {
    assertThat(segments(read("workflow_video_01.txt", "0\t0\n25\t1")))
        .containsExactly(
            "workflow_video_01: TrocarPlacement 0.0 1.0", "workflow_video_01: Preparation 1.0 2.0");
  }

  @Test
  void autoLaparoCountsSecondsAndPhasesFromOne() {
    assertThat(segments(read("label_01.txt", "Frame\tPhase\n0001\t1\n0002\t1\n0003\t7")))
        .containsExactly("label_01: Preparation 0.0 2.0", "label_01: Washing 2.0 3.0");
  }

  @Test
  void cataract101TakesItsEndsAndRatesFromTheListOfVideos() throws IOException {
    Path file = write("annotations.csv", "VideoID;FrameNo;Phase\n7;50;1\n7;100;3\n7;150;3\n8;0;1");
    assertThatThrownBy(() -> read(file)).hasMessageContaining("videos.csv");

    write("videos.csv", "VideoID;Frames;FPS\n7;500;50\n8;25;25");

    assertThat(segments(read(file)))
        .containsExactly("7: Incision 1.0 2.0", "7: Rhexis 2.0 10.0", "8: Incision 0.0 1.0");
    assertThat(PhaseFiles.importable(folder, Optional.empty())).containsExactly(file);
  }

  @Test
  void aPerFrameTableAboutSeveralVideosMakesACaseForEach() {
    assertThat(segments(read("all.csv", "video,frame,phase\na.mp4,0,Tie\nb.mp4,0,Cut")))
        .containsExactly("a: Tie 0.0 0.04", "b: Cut 0.0 0.04");
  }

  @Test
  void multiBypassGivesItsPhasesAndKeepsItsEventsAsRemarks() {
    List<ImportedPhases> cases =
        read(
            "v.mp4.json",
            """
            {"steps": [{"start": 0, "end": 500, "label_name": "s1"}],
             "phases": [{"start": 0, "end": 1500, "label_name": "preparation"},
                        {"start": 2000, "end": 3000, "label_name": "out_of_body"}]}
            """);

    assertThat(segments(cases)).containsExactly("v: preparation 0.0 1.5");
    assertThat(lines(cases.get(0).remarks())).containsExactly("out_of_body 2.0 3.0");
  }

  @Test
  void borisEventsArePairedBySubjectAndAnOpenStateIsReported() throws IOException {
    Path file = write("p.boris", BORIS);
    assertThatThrownBy(() -> read(file)).hasMessageContaining("\"first\", \"second\". Choose one");

    List<ImportedPhases> cases = read(file, tier("FIRST"));

    assertThat(segments(cases)).containsExactly("v: Tie 1.0 3.0", "v: Tie 4.0 5.0");
    assertThat(lines(cases.get(0).remarks()))
        .containsExactly("drop: needle 2.0 2.0", "Tie 9.0 9.0");
    assertThat(cases.get(0).notes())
        .singleElement()
        .asString()
        .contains("\"Tie\" at 0:09 has no stop");
    assertThat(
            segments(
                read(
                    file,
                    new PhaseChoices(
                        Optional.empty(),
                        List.of("first"),
                        Optional.of("b"),
                        Mapping.NONE,
                        Mapping.NONE,
                        Answers.NONE))))
        .containsExactly("v: Tie 4.0 5.0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Observation id,o|Time offset (s),1.0|Time,Media file"
            + " path,Subject,Behavior,Status|2.5,v.mp4,,Tie,START|4,v.mp4,,Tie,STOP",
        "Observation id,Subject,Behavior,Behavior type,Time,Media file"
            + " name|o,A,Tie,START,1.5,v.mp4|o,A,Tie,STOP,3,v.mp4",
        "Observation id,Subject,Behavior,Behavior type,Start (s),Stop (s),Media file"
            + " name|o,A,Tie,STATE,1.5,3,/x/v.mp4"
      })
  void borisExportsReadAlikeInEveryLayout(String rows) {
    assertThat(segments(read("events.csv", rows.replace('|', '\n'))))
        .containsExactly("v: Tie 1.5 3.0");
  }

  @Test
  void elanTakesTheTierNamedForPhasesAndAReferenceTakesItsParentsTimes() {
    String file =
        """
        <ANNOTATION_DOCUMENT><HEADER><MEDIA_DESCRIPTOR MEDIA_URL="file:///x.mp4" TIME_ORIGIN="1000"/></HEADER>
        <TIME_ORDER><TIME_SLOT TIME_SLOT_ID="a" TIME_VALUE="500"/><TIME_SLOT TIME_SLOT_ID="b" TIME_VALUE="2000"/></TIME_ORDER>
        <TIER TIER_ID="Speech"><ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="1" TIME_SLOT_REF1="a" TIME_SLOT_REF2="b">
        <ANNOTATION_VALUE>Now tie</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION></TIER>
        <TIER TIER_ID="Surgical Phase"><ANNOTATION><REF_ANNOTATION ANNOTATION_ID="2" ANNOTATION_REF="1">
        <ANNOTATION_VALUE>Tie</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION></TIER></ANNOTATION_DOCUMENT>
        """;

    assertThat(segments(read("v.eaf", file))).containsExactly("v: Tie 1.5 3.0");
  }

  @Test
  void labelStudioDropsItsHashAndGivesASharedFrameToTheLaterPhase() {
    String file =
        """
        [{"data": {"video": "/data/upload/3/0a1b2c3d-my%20v.mp4"}, "annotations": [
           {"was_cancelled": true, "result": []},
           {"result": [{"value": {"ranges": [{"start": 1, "end": 26}], "timelinelabels": ["Tie"]}},
                       {"value": {"ranges": [{"start": 26, "end": 50}], "timelinelabels": ["Cut"]}}]}]},
         {"data": {"video": "/data/upload/3/ffffffff-unlabelled.mp4"}, "annotations": []}]
        """;

    assertThat(segments(read("project-3.json", file)))
        .containsExactly("my v: Tie 0.0 1.0", "my v: Cut 1.0 2.0");
  }

  @Test
  void cvatTagsAreReadFromItsArchiveWithoutUnpackingAnything() throws IOException {
    Path archive = Files.createDirectory(folder.resolve("in")).resolve("task.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.putNextEntry(new ZipEntry("../outside.txt"));
      zip.putNextEntry(new ZipEntry("annotations.xml"));
      zip.write(CVAT.getBytes(StandardCharsets.UTF_8));
    }

    assertThat(segments(read(archive))).containsExactly("v: Tie 0.04 0.12", "v: Cut 0.12 0.16");
    assertThat(folder.resolve("outside.txt")).doesNotExist();
  }

  @Test
  void anEntityCannotReadAnotherFile() throws IOException {
    String doctype =
        "<!DOCTYPE a [<!ENTITY e SYSTEM \"" + write("other.txt", "private").toUri() + "\">]>";
    String file = CVAT.replace("<annotations>", doctype + "<annotations>").replace("v.mp4", "&e;");

    assertThatThrownBy(() -> read("v.xml", file))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("v.xml, line 2: a DOCTYPE is not read");
  }

  @Test
  void jigsawsHasNoHeaderSoItsSumMustAddUp() {
    Rubric rubric = Definitions.rubric("jigsaws");
    Function<String, ScoreSheet> sheet =
        text ->
            ScoreSheet.read(
                TableFile.of(Samples.file("meta.txt", text)),
                rubric,
                Optional.empty(),
                Mapping.NONE,
                CaseNames.none());

    ScoreRow row = sheet.apply("Knot_Tying_B001\t\tN\t16\t\t1\t2\t3\t4\t5\t1\n").rows().get(0);

    assertThat(row.label().text()).isEqualTo("Knot_Tying_B001");
    assertThat(row.trainee()).hasValue("B");
    assertThat(rubric.itemNames().stream().map(row.assessment().scores()::get))
        .containsExactlyElementsOf(Stream.of(1, 2, 3, 4, 5, 1).map(Score::of).toList());
    assertThatThrownBy(() -> sheet.apply("Suturing_B001 N 6 1 1 1 1 1 1\nretake N 6 1 1 1 1 1 1"))
        .hasMessageStartingWith("meta.txt, row 2:");
    assertThatThrownBy(() -> sheet.apply("Suturing_B001 N 9 1 2 3 4 5 1"))
        .hasMessageStartingWith("meta.txt, row 1:");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aJsonFileWithSomethingBeforeItsJsonIsRefusedAtThatPlace() {
    assertThatThrownBy(() -> Readings.read("v.json", "```json\n{}\n```"))
        .hasMessageStartingWith("v.json, line 1")
        .hasMessageContaining("not valid JSON");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\u001bb", "#DIV/0!", "#N/A", "NaN"})
  void aLabelThatCannotBecomeAPhaseIsRefusedAtItsPlace(String label) {
    assertThatThrownBy(
            () -> Readings.segments(Readings.read("v.csv", "phase,start,end\n" + label + ",0,1")))
        .hasMessageStartingWith("v.csv, row 2");
  }
}
