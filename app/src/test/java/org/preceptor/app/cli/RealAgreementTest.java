package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On AIxSuture's ratings (Hoffmann et al., 2024). */
@Tag("real-data")
class RealAgreementTest {
  @TempDir Path folder;

  @Test
  void theTotalScoresIccsAreTheReferenceValues() {
    Path project = folder.resolve("project");
    Path sheet = Path.of(System.getProperty("preceptor.data"), "aixsuture", "osats_score.csv");
    Ran.in(folder, "init", project, "--rubric", "aixsuture", "--json").json();
    Ran.in(folder, "import", "scores", project, sheet, "--json").json();

    JsonNode total = Ran.in(folder, "agreement", project, "--json").json().get("total");

    assertThat(total.get("cases").asInt()).isEqualTo(314);
    assertThat(
            Stream.of("icc21", "icc2k", "icc31")
                .mapToDouble(form -> total.get(form).asDouble())
                .toArray())
        .containsExactly(new double[] {0.7376, 0.8940, 0.8122}, within(0.00005));
  }
}
