package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Procedure;

/** What any version has saved, every later one must open. */
class KeptFormatsTest {
  private static final String NARRATIVE = "A synthetic narrative.";

  @TempDir Path folder;

  static List<String> formats() {
    return List.of("1", "2", "3");
  }

  @ParameterizedTest
  @MethodSource("formats")
  void aProjectOpensWithItsWorkAndItsModelFileStillRuns(String format) throws Exception {
    Path kept = copy(format);
    Path project = kept.resolve("project");

    assertThat(run("check", project).get("models").asInt()).isEqualTo(1);
    assertThat(run("merge", project, kept.resolve("work.preceptor")).get("added").asInt()).isZero();
    assertHasItsWork(project);
    JsonNode saved = run("show", project, "synthetic-1").at("/tracks/1");
    assertThat(saved.get("author").asText()).isEqualTo("synthetic-phases");

    run("models", "import", project, kept.resolve("model.zip"), "--name=again");
    run("analyze", project, "synthetic-1", "--phase-model=again", "--threads=1");
    JsonNode fresh = run("show", project, "synthetic-1").at("/tracks/1");
    assertThat(fresh.get("author").asText()).isEqualTo("again");
    assertThat(fresh.findValuesAsText("phase")).isEqualTo(saved.findValuesAsText("phase"));
  }

  @ParameterizedTest
  @MethodSource("formats")
  void aPackageMakesAProject(String format) throws Exception {
    Path laptop = folder.resolve("laptop");
    run("merge", laptop, copy(format).resolve("cases.preceptor"));

    assertHasItsWork(laptop);
  }

  @Test
  void aProjectAndAPackageFromBeforeLanesTakeMarks() throws Exception {
    Path kept = copy("1");
    Path laptop = folder.resolve("laptop");
    run("merge", laptop, kept.resolve("cases.preceptor"));
    for (Path project : List.of(kept.resolve("project"), laptop)) {
      try (Project open = Project.open(project)) {
        Procedure procedure = open.requireCase("synthetic-1").procedure();
        assertThat(procedure.lanes())
            .isNotEmpty()
            .isEqualTo(Definitions.procedure(procedure.id()).lanes());
        Path sheet =
            Files.writeString(
                folder.resolve("marks.csv"),
                "case,label,start\nsynthetic-1," + procedure.laneLabels().get(0).label() + ",3");
        run("import", "marks", project, sheet, "--rater=a");
      }
      assertThat(run("show", project, "synthetic-1").at("/marks/0/start").asDouble()).isEqualTo(3);
    }
  }

  @Test
  void aSealedReportKeepsItsSafetyReview() throws Exception {
    Path report = folder.resolve("report.html");

    run("export", "report", copy("3").resolve("project"), "synthetic-1", "--out=" + report);

    assertThat(report)
        .content()
        .contains("A synthetic goal.", "A synthetic event.", "Active help", "bailed out");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1-signed", "3"})
  void aSignedAssessmentKeepsItsSignatureCommentsAndTakeover(String format) throws Exception {
    Path kept = copy(format);
    Path project = kept.resolve("project");
    Path laptop = folder.resolve("laptop");
    run("merge", laptop, kept.resolve("cases.preceptor"));
    assertThat(run("merge", project, kept.resolve("work.preceptor")).get("added").asInt()).isZero();

    for (Path each : List.of(project, laptop)) {
      JsonNode assessment = run("show", each, "synthetic-1").at("/assessments/0");
      assertThat(assessment.get("comments").findValuesAsText("text"))
          .containsExactly("A synthetic strength.", "A synthetic fault.");
      assertThat(assessment.at("/comments/1/item").asText()).isEqualTo("Time and motion");
      assertThat(assessment.at("/takeovers/0/end").asDouble()).isEqualTo(35);
      assertThat(run("conflicts", each).get("conflicts")).isEmpty();
      run("edit", each, "synthetic-1", "--trainee=Synthetic newcomer");
      Path report = folder.resolve("report.html");
      run("export", "report", each, "synthetic-1", "--out=" + report, "--yes");
      assertThat(report)
          .content()
          .contains("Signed on 1 June 2026", "A synthetic fault.", "0:30–0:35")
          .doesNotContain("newcomer");
    }
  }

  @Test
  void aReleaseKeepsItsChecksumAndItsComments() throws Exception {
    Path project = copy("1-signed").resolve("project");
    Path out = folder.resolve("v1");

    assertThat(run("release", "list", project).at("/releases/0/checksum").asText())
        .startsWith("8b283ca17ec5e438");
    run("check", project);
    run("release", "export", project, "v1", "--out=" + out, "--yes");

    assertThat(out.resolve("train.jsonl")).content().contains("A synthetic fault.");
  }

  private void assertHasItsWork(Path project) {
    JsonNode shown = run("show", project, "synthetic-1");
    assertThat(shown.at("/assessments/0/narrative").asText()).isEqualTo(NARRATIVE);
    assertThat(shown.at("/assessments/0/scores/Respect for tissue").asInt()).isEqualTo(4);
    assertThat(shown.at("/tracks/0/segments/1/start").asDouble()).isEqualTo(20);
  }

  /** Opening a project upgrades it. */
  private Path copy(String format) throws IOException, URISyntaxException {
    Path source = Path.of(getClass().getResource("/formats/" + format).toURI());
    Path target = folder.resolve(format);
    try (Stream<Path> tree = Files.walk(source)) {
      for (Path each : tree.toList()) {
        Files.copy(each, target.resolve(source.relativize(each).toString()));
      }
    }
    return target;
  }

  private JsonNode run(Object... arguments) {
    return Ran.in(
            folder.resolve("home"),
            Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray())
        .json();
  }
}
