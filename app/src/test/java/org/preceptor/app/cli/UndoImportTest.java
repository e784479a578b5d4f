package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.project.Project;

class UndoImportTest extends InProject {
  private static final String SHEET = "case,phase,start,end\nv,Tie,0,5\nv,Smoke,1,2\nw,Cut,0,3";

  @Test
  void undoingAnImportRemovesTheCasesAndTheProcedureThatItMade() {
    importPhases(SHEET, "--new-procedure");
    importPhases(SHEET, "--new-procedure");
    assertThat(run("import list", "--json").json().get("imports")).hasSize(1);
    assertThat(show("v").findValuesAsText("text")).containsExactly("Smoke");

    assertThat(run("import undo", "--json").json().get("removed")).hasSize(2);

    assertThat(ids()).isEmpty();
    assertThat(run("import undo").err()).contains("There is no import to undo.");
    try (Project project = Project.open(project())) {
      assertThat(project.store().definitions().procedures())
          .containsExactly(project.store().settings().defaultProcedure());
    }
  }

  @Test
  void importsAreUndoneOneUnderTheOtherBackToAnUnlabelledVideo() throws IOException {
    run("add", video("v.mp4", 0, 2));
    JsonNode before = show("v");
    importPhases("phase,start,end\nTie,0,2", "--new-procedure");
    importPhases("phase,start,end\nTie,0,1");
    run("import scores", text("s.csv", "case,rater,trainee,Overall\nv,a,trainee-1,4"));

    run("import undo");
    run("import undo");
    assertThat(segments("v")).containsExactly("Tie 0.0 2.0");
    run("import undo");

    assertThat(show("v")).isEqualTo(before);
  }

  @Test
  void whatHasBeenWorkedOnSinceIsLeftAndNamed() {
    importPhases(SHEET, "--new-procedure");
    importPhases("case,phase,start,end\nw,Cut,0,9");
    run("import scores", text("s.csv", "case,rater,Overall\nv,b,4"));

    Ran ran = run("import undo", 1);

    assertThat(ran.err()).contains("left as they are: w.");
    assertThat(segments("w")).containsExactly("Cut 0.0 9.0");
    assertThat(segments("v")).isEmpty();
    assertThat(show("v").get("assessments").findValuesAsText("rater")).containsExactly("b");
  }

  @Test
  void aDryRunCountsWithTheMappingAndChangesNothing() {
    Path mapping = text("labels.csv", "Tie;Preparation\nCut;Coffee");

    Ran ran =
        importPhases(
            SHEET.replace("start", "Beginn"),
            "--dry-run",
            "--json",
            "--column",
            "Beginn=start",
            "--mapping",
            mapping,
            "--label",
            "cut=Clipping and cutting");

    assertThat(ran.json().get("added").asInt()).isEqualTo(2);
    assertThat(ids()).isEmpty();
  }

  @Test
  void exportedScoresComeBackUnchanged() {
    run(
        "import scores",
        text("s.csv", "Fall,rater,Gesamt\nv,a,4"),
        "--column",
        "Fall=case",
        "--column",
        "Gesamt=Overall");
    Path sheet = folder.resolve("out.xlsx");
    run("export scores", "--out", sheet);

    assertThat(run("import scores", sheet, "--json").json().get("unchanged").asInt()).isOne();
    assertThat(run("import scores", sheet, "--rubric", "aixsuture").err())
        .contains("v is scored with OSATS");
  }

  private Ran importPhases(String sheet, Object... options) {
    Ran ran =
        run(
            "import phases",
            Stream.concat(Stream.of(text("v.csv", sheet), "--rater", "a"), Stream.of(options))
                .toArray());
    assertThat(ran.status()).as(ran.err()).isZero();
    return ran;
  }
}
