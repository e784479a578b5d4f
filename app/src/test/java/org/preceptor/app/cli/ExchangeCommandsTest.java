package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.workflow.project.Project;

class ExchangeCommandsTest extends InProject {
  private static final String SCORES =
      """
      case,rater,trainee,Time and motion,Overall,narrative
      v,rater-a,Trainee 1,n/a,4,Test text.
      """;

  @Test
  void frameNumbersTakeTheVideosRealTimes() throws IOException {
    run("add", NumberedVideos.fixture("h264-variable.mp4"), "--id", "v");
    run("import phases", text("x.txt", "0\t0\n70\t1\n90\t1"), "--rater", "rater-a", "--case", "v");
    // 60 frames of 0.04 s, then frames of 0.2 s: frame 70 is at 4.4 s, and frame 110 at 12.4 s.
    assertThat(segments("v"))
        .containsExactly("Preparation 0.0 4.4", "CalotTriangleDissection 4.4 12.4");
    run(
        "export phases",
        "--author",
        "Rater-A",
        "--format",
        "cholec80",
        "--out",
        folder.resolve("out"));
    assertThat(Files.readAllLines(folder.resolve("out/v-phase.txt")))
        .hasSize(111)
        .containsSequence("69\tPreparation", "70\tCalotTriangleDissection");
  }

  @Test
  void framesWithNoRateAreRefused() {
    Ran ran = run("import phases", text("v-phase.txt", "0\t0"), "--rater", "rater-a");
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains("Pass --fps");
  }

  @Test
  void labelsThatOutrunTheVideoAreRefusedButTheLastStepIsOnlyCut() throws IOException {
    run("add", video("v.mp4", 0, 2));
    Path labels = text("v-phase.txt", "0\t0\n40\t1");
    assertThat(run("import phases", labels, "--rater", "a", "--fps", 1).err())
        .contains("its video ends at 0:02");
    run("import phases", labels, "--rater", "a");
    assertThat(segments("v"))
        .containsExactly("Preparation 0.0 1.6", "CalotTriangleDissection 1.6 2.0");
  }

  @Test
  void oneBadFileImportsNothing() {
    text("in/a-phase.txt", "0\tPreparation");
    text("in/b-phase.txt", "0\tCoffee");
    Ran ran = run("import phases", folder.resolve("in"), "--rater", "a", "--fps", 1);
    assertThat(ran.err().strip())
        .startsWith("b-phase.txt, row 1:")
        .endsWith("Nothing was imported.");
    assertThat(ids()).isEmpty();
  }

  @Test
  void repeatingImportsAddsNoRevision() {
    for (int time = 0; time < 2; time++) {
      run(
          "import phases",
          text("v-phase.txt", "0\tTie\n5\tCut"),
          "--rater",
          "a",
          "--fps",
          1,
          "--new-procedure");
      run("import scores", text("s.csv", SCORES));
      assertThat(run("history", "v", "--json").json().findValuesAsText("changed"))
          .containsExactly("case", "track", "case", "assessment");
    }
    assertThat(segments("v")).containsExactly("Tie 0.0 5.0", "Cut 5.0 10.0");
  }

  @Test
  void aSecondSheetFillsInWithoutErasingTheFirst() {
    run("import scores", text("s.csv", SCORES));
    assertThat(
            run("import scores", text("t.csv", "case;Overall\nV;5"), "--rater", "rater-a", "--json")
                .json()
                .get("replaced")
                .asInt())
        .isOne();
    JsonNode shown = show("v");
    assertThat(shown.get("duration").isNull()).isTrue();
    assertThat(shown.at("/assessments/0/overall").asInt()).isEqualTo(5);
    assertThat(shown.at("/assessments/0/scores/Time and motion").isNull()).isTrue();
    assertThat(shown.at("/assessments/0/narrative").asText()).isEqualTo("Test text.");
  }

  @Test
  void theChosenRatersWorkBecomesTheReference() {
    run("import scores", text("s.csv", SCORES + "v,rater-b,Trainee 1,2,2,\n"));
    assertThat(run("reference", "v", "--rater", "nobody").status()).isEqualTo(2);
    run("reference", "v", "--rater", "rater-b");
    try (Project project = Project.open(project())) {
      assertThat(project.store().work().on(project.requireCase("v").id()).reference().overall())
          .hasValue(2);
    }
  }

  @Test
  void anUnknownAuthorIsToldWhoThereIs() {
    run("import phases", text("v-phase.txt", "0\t0"), "--rater", "rater-a", "--fps", 1);
    Ran ran =
        run("export phases", "--author", "b", "--format", "csv", "--out", folder.resolve("out"));
    assertThat(ran.err()).contains("The authors are: rater-a.");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void aReportIsWrittenOnlyAsHtml() {
    run("import scores", text("s.csv", SCORES));
    assertThat(run("export report", "v", "--out", project().resolve("project.db")).status())
        .isEqualTo(2);
    run("export report", "v", "--out", folder.resolve("new/v.html"));
    assertThat(folder.resolve("new/v.html"))
        .content(StandardCharsets.UTF_8)
        .contains("Test text.", "Not signed.");
  }
}
