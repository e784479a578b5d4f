package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.AuthoredMarks;

class MarkCommandsTest extends InProject {
  private static final String TOOLS =
      """
      Frame\tGrasper\tBipolar\tHook\tScissors\tClipper\tIrrigator\tSpecimenBag
      0\t1\t0\t0\t0\t0\t0\t0
      25\t1\t0\t0\t0\t0\t0\t0
      50\t0\t0\t0\t0\t0\t0\t1
      150\t0\t0\t0\t0\t0\t0\t1
      """;
  private static final String COCO =
      """
      {"images": [{"id": 7, "file_name": "op9/frame_000025.png", "width": 200, "height": 100},
                  {"id": 8, "file_name": "op9/frame_000030.png", "width": 200, "height": 100}],
       "annotations": [{"image_id": 7, "category_id": 3, "bbox": [20, 50, 190, 25]}],
       "categories": [{"id": 0, "name": "tools"}, {"id": 3, "name": "grasper"}]}
      """;
  private static final String TRIPLETS =
      """
      {"fps": 1, "categories": {"instrument": {"0": "grasper", "2": "hook"}, "verb": {"1": "retract", "9": "null_verb"}},
       "annotations": {"0": [[17, 0, 1, 0.1, 0.2, 0.3, 0.4, 1, 0, 1, -1, -1, -1, -1, 0]],
                       "1": [[94, 0, 1, -1, -1, -1, -1, 9, 14, 1, -1, -1, -1, -1, 0]],
                       "2": [[-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0]]}}
      """;

  @Test
  void aToolFileMakesItsCaseAndComesOutUnchanged() {
    imported(text("v-tool.txt", TOOLS), "--fps=25");

    assertThat(marks("v"))
        .containsExactly("Grasper 0.0 2.0", "Specimen bag 2.0 3.0", "Specimen bag 6.0 7.0");
    assertThat(exported("cholec80", "--fps=25").resolve("v-tool.txt")).hasContent(TOOLS);
    assertThat(run("show", "v").out())
        .contains("Grasper 1, Specimen bag 2, in 0:04 looked through");
  }

  @Test
  void boxesJoinTheFlagsAndNothingIsDoubled() throws IOException {
    run("add", video("in/v.mp4", 0, 7));
    text("in/v-phase.txt", "Frame\tPhase\n0\tPreparation\n");
    imported(text("in/v-tool.txt", TOOLS));
    imported(text("in/v.json", COCO));

    assertThat(imported(folder.resolve("in")).get("unchanged").asInt()).isEqualTo(1);
    assertThat(marks("v"))
        .containsExactly(
            "Grasper 0.0 2.0", "Grasper 1.0 1.04", "Specimen bag 2.0 3.0", "Specimen bag 6.0 7.0");
    assertThat(show("v").at("/marks/1/box"))
        .hasToString("{\"x\":0.1,\"y\":0.5,\"width\":0.9,\"height\":0.25}");
    assertThat(Files.readAllLines(exported("cholec80").resolve("v-tool.txt"))).hasSize(1 + 4 * 25);
  }

  @Test
  void tripletsGiveInstrumentsVerbsAndBoxesAndSayNothingOfOtherLabels() {
    imported(text("v.json", TRIPLETS));

    assertThat(marks("v")).containsExactly("Retract 0.0 1.0", "Grasper 0.0 1.0", "Grasper 0.0 2.0");
    assertThat(exported("cholec80", "--fps=1").resolve("v-tool.txt"))
        .hasContent("Frame\tGrasper\tHook\n0\t1\t0\n1\t1\t0\n2\t0\t0\n");
    // The grasper of frame 1 has no box, so that frame says nothing about boxes.
    assertThat(exported("coco", "--fps=1").resolve("v.json"))
        .content()
        .contains("frame_000000", "frame_000002")
        .doesNotContain("frame_000001");
  }

  @Test
  void aSheetsLabelsFindTheirLanesAndNoEndIsAMoment() {
    imported(
        text(
            "s.csv",
            """
            Events

            case;label;start;end
            v;bleeding;12:34;790,5
            ;BILE_SPILL;800;
            w;Hook;1;2
            """));

    assertThat(show("v").get("marks"))
        .hasToString(
            "[{'author':'a','kind':'human','lane':'events','label':'Bleeding','start':754.0,'end':790.5},{'author':'a','kind':'human','lane':'events','label':'Bile spill','start':800.0,'end':null}]"
                .replace('\'', '"'));
    assertThat(marks("w")).containsExactly("Hook 1.0 2.0");
  }

  @ParameterizedTest
  @CsvSource({"csv, 1", "csv, 2", "cholec80, 3", "coco, 4"})
  void randomMarksComeBackExactly(String format, int seed) throws IOException {
    run("add", video("v.mp4", 0, 2));
    Random random = new Random(seed);
    StringBuilder tools = new StringBuilder("Frame,Hook,Clipper\n");
    for (int frame = 0; frame < 50; frame += random.nextInt(8) == 0 ? 4 : 1) {
      tools.append(
          "%d,%d,%s\n"
              .formatted(frame, random.nextInt(2), List.of("0", "1", "").get(random.nextInt(3))));
    }
    if (!format.equals("coco")) {
      imported(text("v-tool.txt", tools.toString()));
    }
    if (!format.equals("cholec80")) {
      imported(
          text("v.json", COCO.replace("20, 50", random.nextDouble() + ", " + random.nextDouble())));
    }

    run("import marks", exported(format), "--rater=b", "--json").json();

    try (Project project = Project.open(project())) {
      List<AuthoredMarks> both = project.store().work().byPeople().get(0).marks();
      assertThat(both.get(0).marks().marks()).isNotEmpty();
      assertThat(both.get(1).marks()).isEqualTo(both.get(0).marks());
    }
  }

  @Test
  void aSheetCarriesSeverityAndNoteBothWays() {
    imported(
        text(
            "s.csv",
"""
case;Label;Start;Severity;Notes
v;Bleeding;1;MAJOR;"=cystic, ""artery""
again"
v;Hook;2;;
"""));

    run("import marks", exported("csv"), "--rater=b", "--json").json();

    assertThat(show("v").findValuesAsText("severity")).containsExactly("major", "major");
    assertThat(show("v").findValuesAsText("note"))
        .containsOnly("=cystic, \"artery\"\nagain")
        .hasSize(2);
  }

  @Test
  void aColumnOfRemarksAndAnIdWithAPointChangeNothing() {
    imported(text("v-tool.txt", "Frame,Hook,Remarks\n0,1,smoke\n"), "--fps=1");
    imported(text("v.json", COCO.replace("_id\": 3", "_id\": 3.0")), "--fps=1");

    assertThat(marks("v")).containsExactly("Hook 0.0 1.0", "Grasper 25.0 26.0");
  }

  @Test
  void anImportIsUndone() {
    imported(text("v-tool.txt", TOOLS), "--fps=25");
    JsonNode before = show("v");
    imported(text("v-tool.txt", "Frame,Grasper\n0,0\n"), "--fps=1");
    assertThat(marks("v")).startsWith("Grasper 1.0 2.0");

    run("import undo");
    assertThat(show("v")).isEqualTo(before);
    run("import undo");
    assertThat(ids()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          v-tool.txt | Frame,Hook/0,1/1,2                   | row 3: "2" under "Hook" is neither 0 nor 1
          v-tool.txt | Frame,Hook,Laser/0,1,0               | row 1: "Laser" is in no lane
          v-tool.txt | Frame,Hook/0,1/0,0                   | frame 0 has other flags
          v-tool.txt | Frame,Hook,Clipper/0,1,0/1,1         | row 3: there are fewer cells
          v-tool.txt | Frame,Hook/0,1/500,1                 | give it with --fps
          w-tool.txt | Frame,Hook/0,1                       | Pass --fps
          v.csv      | label,start,end/Hook,2,1             | row 2: A mark must end after it starts
          v.csv      | label,start,rater/Hook,1,a/Hook,1,b  | several raters
          v.csv      | Frame,Phase/0,Preparation            | holds no marks
          """)
  void aFaultIsNamedAndNothingIsImported(String name, String lines, String message)
      throws IOException {
    run("add", video("v.mp4", 0, 2));

    Ran ran =
        run(
            "import marks",
            text("good.csv", "case,label,start\nv,Bleeding,1"),
            text(name, lines.replace('/', '\n')),
            "--rater=a");

    assertThat(ran.err()).contains(message, "Nothing was imported.");
    assertThat(marks("v")).isEmpty();
  }

  @Test
  void marksOnALaterPartCountFromItsStart() throws IOException {
    run("add", video("in/VID001.mp4", 0, 4), video("in/VID002.mp4", 1, 4), "--parts", "--id=op");

    imported(text("VID002-tool.txt", "Frame\tHook\n0\t1\n25\t0\n"));
    imported(
        text("sheet.csv", "video,label,start\nVID001.mp4,Bleeding,1\nVID002.mp4,Bleeding,2\n"));

    assertThat(ids()).containsExactly("op");
    assertThat(marks("op"))
        .containsExactly("Bleeding 1.0 null", "Hook 4.0 5.0", "Bleeding 6.0 null");
  }

  @Test
  void aNameThatFitsTwoCasesIsAskedAbout() throws IOException {
    run("add", video("monday/VID001.mp4", 0, 2), video("tuesday/VID001.mp4", 1, 2));
    Path sheet = text("sheet.csv", "video,label,start\nVID001.mp4,Bleeding,1\n");

    Ran unanswered = run("import marks", sheet, "--rater=a", "--yes");
    imported(sheet, "--video=VID001.mp4=VID001-2");

    assertThat(unanswered.err()).contains("sheet.csv, row 2", "fits the videos of");
    assertThat(marks("VID001")).isEmpty();
    assertThat(marks("VID001-2")).containsExactly("Bleeding 1.0 null");
  }

  @Test
  void aSheetInAnotherEncodingIsReadOnceThatIsNamed() throws IOException {
    Path sheet = folder.resolve("sheet.csv");
    Files.writeString(
        sheet, "case,label,start\nжелчь,Bleeding,1\n", Charset.forName("windows-1251"));

    assertThat(run("import marks", sheet, "--rater=a").err()).contains("--encoding");
    imported(sheet, "--encoding=windows-1251");

    assertThat(ids()).containsExactly("желчь");
  }

  private JsonNode imported(Path path, String... options) {
    return run(
            "import marks",
            Stream.concat(Stream.of(path, "--rater=a", "--json"), Stream.of(options)).toArray())
        .json();
  }

  private Path exported(String format, String... options) {
    Path out = folder.resolve(format);
    run(
            "export marks",
            Stream.concat(
                    Stream.of("--author=a", "--format=" + format, "--out=" + out, "--json"),
                    Stream.of(options))
                .toArray())
        .json();
    return out;
  }

  private List<String> marks(String id) {
    return show(id)
        .get("marks")
        .valueStream()
        .map(each -> each.get("label").asText() + " " + each.get("start") + " " + each.get("end"))
        .toList();
  }
}
