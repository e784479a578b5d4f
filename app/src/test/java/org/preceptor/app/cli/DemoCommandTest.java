package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoCommandTest {
  @TempDir Path home;

  @Test
  void theSampleIsAnalysedAndASecondRunKeepsWhatWasEnteredInIt() throws IOException {
    Path sample = home.resolve("sample");

    Ran first = Ran.in(home, "demo", "--no-window");

    assertThat(first.status()).as(first.err()).isZero();
    assertThat(first.out())
        .contains("synthetic", "drill06", "by starter-reports", sample.toString());
    assertThat(ImageIO.read(sample.resolve("drill01-timeline.png").toFile())).isNotNull();
    assertThat(sample.resolve("drill01-report.html")).content().contains("starter-reports");
    assertThat(home.resolve("downloads")).doesNotExist();

    Path sheet = Files.writeString(home.resolve("mine.csv"), "case,Time and motion\ndrill01,5\n");
    Ran.in(home, "import", "scores", sample, sheet, "--rater=rater-a", "--json").json();
    Files.writeString(sample.resolve("drill01-report.html"), "Edited by hand.");
    Files.delete(sample.resolve("drill01-timeline.png"));
    Ran again = Ran.in(home, "demo", "--no-window", "--json");
    JsonNode second = again.json();

    assertThat(sample.resolve("drill01-report.html")).hasContent("Edited by hand.");
    assertThat(again.err()).contains("drill01-report.html is left as it was");
    assertThat(sample.resolve("drill01-timeline.png")).isNotEmptyFile();

    assertThat(second.get("cases")).hasSize(6);
    assertThat(second.get("cases").findValuesAsText("trueOverall")).contains("1", "5");
    JsonNode shown = Ran.in(home, "show", sample, "drill01", "--json").json();
    assertThat(shown.findValuesAsText("rater")).containsExactly("synthetic", "rater-a");
    assertThat(shown.get("tracks").findValuesAsText("author"))
        .containsExactly("synthetic", "starter-phases");
    assertThat(shown.get("attention")).isNotEmpty();

    Path curve = home.resolve("curve.png");
    Ran.in(home, "export", "curve", sample, "synthetic trainee a", "--out", curve, "--json").json();
    assertThat(ImageIO.read(curve.toFile())).isNotNull();
    assertThat(Ran.in(home, "cases", sample, "--json").json().get("cases")).hasSize(6);
  }

  @Test
  void aProjectOfRealCasesIsNotFilledWithDrills() {
    Path project = TinyCases.project(home.resolve("mine"), 1);

    Ran ran = Ran.in(home, "demo", project);

    assertThat(ran.status()).isEqualTo(2);
    assertThat(Ran.in(home, "cases", project, "--json").json().get("cases")).hasSize(1);
  }
}
