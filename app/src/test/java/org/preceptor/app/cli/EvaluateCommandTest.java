package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.store.text.AtomicFile;

class EvaluateCommandTest {
  @TempDir Path folder;

  @Test
  void eachPredictionIsScoredAgainstItsNamesakeHoweverItsRowsAndPhasesAreWritten() {
    write(
        "truth/a-phase.txt",
        """
        Frame\tPhase
        0\tPreparation
        25\tPreparation
        50\tClippingCutting
        75\tClippingCutting
        """);
    write("truth/unpredicted-phase.txt", "Not even read");
    write("predicted/a-phase.txt", "0\t0\n70\t2\n98\t2\n99\t2\n");

    JsonNode result = evaluate("--fps=25").json();

    assertThat(result.get("accuracy").asDouble()).isEqualTo(75);
    assertThat(result.at("/phases/2/id").asText()).isEqualTo("ClippingCutting");
    assertThat(result.at("/phases/2/recall").asDouble()).isEqualTo(50);
    assertThat(result.at("/phases/1/jaccard").isNull()).isTrue();
    assertThat(result.at("/confusion/2/0").asInt()).isEqualTo(1);
    assertThat(result.get("transitions").findValuesAsText("seconds"))
        .containsExactly("30", "60", "120", "180");
  }

  @Test
  void aBaselineSplitsThePhasesOfAnyProcedureAndTheTimelinesAreDrawn() {
    write("truth/a.txt", "0,wash\n1,cut\n2,sew\n3,sew\n");
    write("predicted/a.txt", "0,wash\n1,cut\n2,sew\n3,sew\n");
    write("baseline/a.txt", "0,wash\n1,cut\n2,cut\n3,sew\n");
    Path picture = folder.resolve("ribbons.svg");

    JsonNode hard =
        evaluate("--fps=1", "--baseline=" + folder.resolve("baseline"), "--picture=" + picture)
            .json()
            .at("/difficulty/1");

    assertThat(hard.get("phases").toString()).isEqualTo("[\"cut\",\"sew\"]");
    assertThat(hard.at("/baseline/jaccard").asDouble()).isEqualTo(50);
    assertThat(hard.at("/predicted/jaccard").asDouble()).isEqualTo(100);
    assertThat(picture).content().contains("Truth", "Predicted", "accuracy 100.0 %");
  }

  @Test
  void aPredictionThatEndsEarlyIsWrongFromThereOnAndSaysSo() {
    write("truth/a.txt", "0,0\n5,0\n");
    write("predicted/a.txt", "0,0\n1,0\n");

    Ran ran = evaluate("--fps=1");

    assertThat(ran.json().get("accuracy").asDouble()).isEqualTo(20);
    assertThat(ran.err()).contains("a: the truth ends at 0:10 and the prediction at 0:02.");
  }

  @Test
  void numbersThatCouldCountFromOneAreAskedAbout() {
    write("truth/a.txt", "0,Gallbladder retraction\n25,Gallbladder extraction\n50,Preparation\n");
    write("predicted/a.txt", "0,7\n25,7\n50,1\n");

    assertThat(evaluate().err()).contains("could count from 0 or from 1");
    assertThat(evaluate("--first-phase=1").json().get("accuracy").asDouble()).isEqualTo(100);
  }

  @Test
  void aPredictionWithNoTruthOrAnUnknownPhaseIsRefused() {
    write("truth/a.txt", "0,0\n");
    write("predicted/a.txt", "0,0\n1,7\n");
    Ran unknown = evaluate();
    write("predicted/b.txt", "0,0\n");
    Ran orphan = evaluate();

    assertThat(unknown.status()).isEqualTo(2);
    assertThat(unknown.err()).contains("predicted", "a.txt, row 2", "pass --procedure");
    assertThat(orphan.status()).isEqualTo(2);
    assertThat(orphan.err()).contains("truth has no file for b");
  }

  /** The expected figures are those of an independent implementation, on the same files. */
  @Tag("real-data")
  @ParameterizedTest
  @CsvSource({
    "strict, 86.94, 84.10, 83.85, 71.79",
    "relaxed, 88.54, 89.41, 89.23, 78.16",
    "relaxed-legacy, 88.08, 88.15, 87.99, 76.55"
  })
  void tmrNetsReleasedPredictionsGetTheirKnownFigures(
      String protocol, double accuracy, double precision, double recall, double jaccard) {
    String data =
        Objects.requireNonNull(System.getProperty("preceptor.data"), "Set -Dpreceptor.data=FOLDER");

    JsonNode result =
        evaluate(Path.of(data, "cholec80-tmrnet"), "--fps=25", "--protocol=" + protocol).json();

    assertThat(result.get("accuracy").asDouble()).isCloseTo(accuracy, within(0.01));
    assertThat(result.get("precision").asDouble()).isCloseTo(precision, within(0.01));
    assertThat(result.get("recall").asDouble()).isCloseTo(recall, within(0.01));
    assertThat(result.get("jaccard").asDouble()).isCloseTo(jaccard, within(0.01));
  }

  private Ran evaluate(String... options) {
    return evaluate(folder, options);
  }

  private Ran evaluate(Path root, String... options) {
    Stream<String> command =
        Stream.of(
            "evaluate",
            "phases",
            "--json",
            "--truth=" + root.resolve("truth"),
            "--predicted=" + root.resolve("predicted"));
    return Ran.in(folder.resolve("home"), Stream.concat(command, Stream.of(options)).toArray());
  }

  private void write(String name, String text) {
    AtomicFile.write(folder.resolve(name), text);
  }
}
