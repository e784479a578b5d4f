package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.benchmark.Team;

class BenchmarkCommandsTest extends InProject {
  private static final String HEADER =
      "case,rater,trainee," + String.join(",", Team.OSATS.itemNames()) + "\n";

  /** Shrout and Fleiss's table, moved up into the range of a total of seven items. */
  private static final int[][] TOTALS = {
    {9, 2, 5, 8}, {6, 1, 3, 2}, {8, 4, 6, 8}, {7, 1, 2, 6}, {10, 5, 6, 9}, {6, 2, 4, 7}
  };

  @Test
  void withNoRatingsEveryFigureIsNullAndSaysWhy() {
    JsonNode agreement = run("agreement", "--json").json();

    assertThat(Stream.of("icc21", "icc2k", "icc31", "alpha").map(agreement.get("total")::get))
        .allMatch(JsonNode::isNull);
    assertThat(agreement.at("/phases/undefined/kappa").asText())
        .isEqualTo("no case has two raters");
    assertThat(run("agreement").out()).contains("undefined, as no case has two raters");
  }

  @Test
  void fromScoresToAnExportedRelease() {
    importTotals();
    JsonNode total =
        run("agreement", "--json", "--picture", folder.resolve("plots.png")).json().get("total");
    assertThat(total.get("icc21").asDouble()).isCloseTo(0.2898, within(0.00005));
    assertThat(total.at("/intervals/icc21/1").asDouble()).isCloseTo(0.7611, within(0.00005));
    assertThat(folder.resolve("plots.png")).isNotEmptyFile();

    assertThat(run("consensus", "op1", "--score", "time and motion=5").status()).isZero();
    assertThat(run("consensus", "op2", "--score", "time and motion=6").err())
        .contains("scale is 1 to 5");
    assertThat(run("agreement", "--json").json().get("total")).isEqualTo(total);
    assertThat(run("disagreements", "--json").json().findValuesAsText("id")).endsWith("op1");
    assertThat(run("progress", "--json").json().at("/cases/0/reference/scores").asText())
        .isEqualTo("consensus");

    assertThat(run("release freeze", "v1").err()).contains("There is no video", "--yes");
    assertThat(run("release freeze", "v1", "--preset", "hi-gata", "--yes").err())
        .contains("no case to train on");
    JsonNode frozen = run("release freeze", "v1", "--test", "2", "--yes", "--json").json();
    assertThat(frozen.at("/split/test")).hasSize(2);
    assertThat(run("release list", "--json").json().at("/releases/0")).isEqualTo(frozen);
    assertThat(
            run("release export", "v1", "--out", folder.resolve("v1"), "--json")
                .json()
                .get("files"))
        .hasSize(6);
  }

  @Test
  void aBlindPackageGoesOutAndItsScoresComeBackUnderTheRealIds() {
    importTotals();
    Path out = folder.resolve("out.preceptor");
    Path back = folder.resolve("back.preceptor");
    Path laptop = folder.resolve("laptop");
    assertThat(
            run(
                    "assign",
                    "--raters",
                    "new",
                    "--cases",
                    "op1,op2",
                    "--task",
                    "scores",
                    "--blind",
                    "--json")
                .json()
                .get("assigned")
                .asInt())
        .isEqualTo(2);
    run("package send", "--rater", "new", "--out", out, "--json").json();

    elsewhere("merge", laptop, out, "--json");
    String next = elsewhere("progress", laptop, "--rater", "new", "--json").get("next").asText();
    elsewhere(
        "import",
        "scores",
        laptop,
        text("new.csv", HEADER + next + ",new,,3,3,3,3,3,3,3"),
        "--json");
    elsewhere("package", "return", laptop, "--rater", "new", "--out", back, "--json");

    assertThat(next).startsWith("case-");
    assertThat(run("merge", back, "--json").json().get("added").asInt()).isEqualTo(1);
    assertThat(run("merge", back).out()).contains("no new work");
    assertThat(run("progress", "--rater", "new", "--json").json().findValuesAsText("status"))
        .containsExactly("done", "waiting");
    assertThat(run("conflicts").out()).contains("no conflicts");
  }

  @Test
  void aMigrationIsOnlyPreviewedUntilItIsToldWhatToDo() {
    importTotals();
    Path rubric =
        text(
            "rubric.json",
            """
            {"id": "osats", "version": 2, "name": "OSATS", "source": "", "scale": {"min": 1, "max": 5},
             "items": [{"name": "Economy"}], "overall": {"name": "Overall"}}
            """);

    assertThat(run("migrate", "--rubric", rubric).out())
        .contains("6 cases", "24 assessments", "Nothing was changed");
    assertThat(run("migrate", "--rubric", rubric, "--map", "Time and motion=Economy").err())
        .contains("Say what becomes of");
    assertThat(run("migrate", "--rubric", rubric, "--keep").out()).contains("own version: 6 cases");
    assertThat(
            run("migrate", "--rubric", "osats", "--rate-again", "--json")
                .json()
                .at("/saved/migrated")
                .asInt())
        .isEqualTo(6);
  }

  private JsonNode elsewhere(Object... arguments) {
    return Ran.in(folder.resolve("other home"), arguments).json();
  }

  private void importTotals() {
    StringBuilder sheet = new StringBuilder(HEADER);
    for (int row = 0; row < TOTALS.length; row++) {
      for (int rater = 0; rater < TOTALS[row].length; rater++) {
        int extra = TOTALS[row][rater];
        sheet.append("op%d,r%d,t%d".formatted(row + 1, rater, row));
        IntStream.range(0, 7).forEach(item -> sheet.append(',').append(1 + (extra + item) / 7));
        sheet.append('\n');
      }
    }
    run("import scores", text("scores.csv", sheet.toString()), "--json").json();
  }
}
