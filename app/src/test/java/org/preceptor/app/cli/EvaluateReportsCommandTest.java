package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.text.AtomicFile;

class EvaluateReportsCommandTest {
  private static final Path FIXTURE =
      Path.of("../inference/src/test/resources/reference/text-scores");

  @TempDir Path folder;

  @Test
  void linesArePairedHoweverTheFilesWereSaved() {
    JsonNode result =
        evaluate(
                "\uFEFFThe knot held.\r\n\r\nGood flow.\r\nSlow.\r\n\r\n",
                "the KNOT\n\nGood, flow!\n\n")
            .json();

    // Four words match and the empty report is one miss, against six wanted.
    assertThat(result.get("bleu1").asDouble())
        .isCloseTo(4 / 5.0 * Math.exp(1 - 6 / 4.0), within(1e-9));
    assertThat(result.get("rougeL").asDouble()).isCloseTo((0.8 + 1 + 0) / 3, within(1e-9));
    assertThat(result.at("/deviation/rougeL").asDouble()).isCloseTo(Math.sqrt(0.28), within(1e-9));
    assertThat(result.get("cases").findValuesAsText("line")).containsExactly("1", "3", "4");
    assertThat(result.has("bertScore")).isFalse();
  }

  @Test
  void filesThatDoNotLineUpAreRefused() {
    assertThat(evaluate("a\nb\n", "a\n").err()).contains("references.txt has 2 lines", "has 1.");
    assertThat(evaluate("a\n\nc\n", "a\nb\nc\n").err()).contains("line 2: the reference is blank");
    assertThat(evaluate("", "").status()).isEqualTo(2);
    assertThat(evaluate("a", "a ".repeat(10_001)).err()).contains("line 1", "limit of 10000 words");
    assertThat(evaluate("a", "a", "--encoder=bart").err()).contains("There is no encoder \"bart\"");
  }

  @Test
  void anEncodersFolderAddsBertScore() throws IOException {
    assertMatchesFixture("bertScore", "--encoder=" + FIXTURE, "--layer=2", "--threads=1");
  }

  @Test
  @Tag("real-data")
  void aRealEncoderMatchesTheReferencePackage() throws IOException {
    assertMatchesFixture(
        "all-MiniLM-L6-v2", "--encoder=" + Pretrained.MINILM.repository(), "--yes");
  }

  private void assertMatchesFixture(String scores, String... options) throws IOException {
    JsonNode expected = new ObjectMapper().readTree(FIXTURE.resolve("expected.json").toFile());
    JsonNode result =
        evaluate(lines(expected.get("references")), lines(expected.get("candidates")), options)
            .json();

    assertThat(
            result.get("cases").findValues("bertScore").stream()
                .mapToDouble(JsonNode::asDouble)
                .toArray())
        .containsExactly(
            expected.get(scores).valueStream().mapToDouble(JsonNode::asDouble).toArray(),
            within(1e-5));
  }

  private static String lines(JsonNode texts) {
    return texts.valueStream().map(text -> text.asText() + "\n").collect(Collectors.joining());
  }

  private Ran evaluate(String references, String candidates, String... options) {
    AtomicFile.write(folder.resolve("references.txt"), references);
    AtomicFile.write(folder.resolve("candidates.txt"), candidates);
    Stream<String> command =
        Stream.of(
            "evaluate",
            "reports",
            "--json",
            "--references=" + folder.resolve("references.txt"),
            "--candidates=" + folder.resolve("candidates.txt"));
    return Ran.in(folder.resolve("home"), Stream.concat(command, Stream.of(options)).toArray());
  }
}
