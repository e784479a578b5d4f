package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharedTextTest extends InProject {
  private static final String CLINICAL =
      "He will need an extra port. The duct was left too long in a young patient.";

  @Test
  void aReleaseKeepsClinicalWordsAndItsTextHasTheFieldsCodes() throws IOException {
    run(
            "import scores",
            text(
                "names.csv",
                """
                case,rater,trainee,Respect for tissue,Overall,narrative
                op1,A,Will Long,3,3,%s
                op2,A,Jing He,3,3,Dr He did well in op2.
                op3,A,Sue Young,3,3,Sue Young was calm. Patient MRN 0000000.
                """
                    .formatted(CLINICAL)),
            "--json")
        .json();
    run("release freeze", "v1", "--yes", "--json").json();
    Path out = folder.resolve("v1");

    assertThat(run("release export", "v1", "--out", out).err())
        .contains("\"Dr He\" becomes", "\"0000000\" becomes \"[number]\"", "\"young\" is kept");

    List<String> narratives = new ArrayList<>();
    for (String side : List.of("train", "validation", "test")) {
      for (String line : Files.readAllLines(out.resolve(side + ".jsonl"))) {
        JsonNode row = new ObjectMapper().readTree(line);
        narratives.add(
            row.at("/assessments/0/narrative")
                .asText()
                .replace(row.get("trainee").asText(), "TRAINEE")
                .replace(row.get("id").asText(), "ID"));
      }
    }
    assertThat(narratives)
        .containsExactlyInAnyOrder(
            CLINICAL, "TRAINEE did well in ID.", "TRAINEE was calm. Patient MRN [number].");
  }

  @Test
  void aLessonWithADateInItsTextIsWrittenOnlyOnceThatIsAgreed() throws IOException {
    run("add", video("op.mp4", 0, 1), "--json").json();
    run("lessons add", "Clipping", "--case", "op", "--to", 0.08, "--notes", "Born 04/03/1950");
    Path out = folder.resolve("lesson.html");

    assertThat(run("export lesson", "Clipping", "--notes", "--out", out).err())
        .contains("Check \"04/03/1950\"", "--yes");
    assertThat(out).doesNotExist();
    assertThat(run("export lesson", "Clipping", "--out", out).status()).isZero();
  }
}
