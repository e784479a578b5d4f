package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("real-data")
class RealFilesTest extends InProject {
  private final Path data =
      Path.of(Objects.requireNonNull(System.getProperty("preceptor.data"), "Set -Dpreceptor.data"));

  @Test
  void aBrokenExportDoesNotHoldUpTheClipsBesideIt() {
    Ran ran = run("add", data.resolve("cholec-clips"));
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err().lines().filter(line -> line.contains("no-frames.mp4"))).hasSize(1);
    assertThat(run("cases", "--json").json().findValuesAsText("duration"))
        .containsExactly("32.0", "32.0", "32.0");
  }

  @Test
  void theTimeLapsesLabelsComeBackByteForByte() {
    Path lapses = data.resolve("cholect50-timelapse");
    run("add", lapses);
    run("import phases", lapses, "--rater", "cholect50");
    run("export phases", "--author", "cholect50", "--format", "cholec80", "--out", folder);
    assertThat(ids())
        .hasSize(4)
        .allSatisfy(
            id ->
                assertThat(folder.resolve(id + "-phase.txt"))
                    .hasSameBinaryContentAs(lapses.resolve(id + "-phase.txt")));
  }

  @Test
  void cholec80IsReadByNameAndByNumber() {
    assertThat(
            run(
                    "import phases",
                    data.resolve("cholec80/phases"),
                    "--rater",
                    "a",
                    "--fps",
                    25,
                    "--json")
                .json()
                .get("added")
                .asInt())
        .isEqualTo(60);
    assertThat(
            run(
                    "import phases",
                    data.resolve("cholec80-tmrnet/truth"),
                    "--rater",
                    "b",
                    "--fps",
                    25,
                    "--json")
                .json()
                .get("added")
                .asInt())
        .isEqualTo(40);
    assertThat(ids()).hasSize(80);
  }

  @Test
  void aixsutureIsReadAsItIs() {
    Path project = folder.resolve("sutures");
    Ran.in(folder, "init", project, "--rubric", "aixsuture");
    JsonNode result =
        Ran.in(
                folder,
                "import",
                "scores",
                project,
                data.resolve("aixsuture/osats_score.csv"),
                "--json")
            .json();
    assertThat(result.get("added").asInt()).isEqualTo(314 * 3);
    assertThat(result.get("newCases")).hasSize(314);
    assertThat(
            Ran.in(folder, "show", project, "P54M", "--json")
                .json()
                .at("/assessments/0/scores")
                .valueStream()
                .map(JsonNode::asInt))
        .containsExactly(2, 1, 2, 2, 1, 2, 2, 1);
  }
}
