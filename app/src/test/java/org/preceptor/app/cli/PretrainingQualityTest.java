package org.preceptor.app.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.home.Home;

/** What {@code train encoder} gains over the same encoder untrained, with a preset's defaults. */
@Tag("real-data")
class PretrainingQualityTest {
  private static final String PRESET = System.getProperty("preceptor.preset", "tiny");

  @TempDir Path temp;

  @Test
  void theLossFallsOnRealClipsOfOtherOperations() {
    Path data =
        Path.of(
            requireNonNull(System.getProperty("preceptor.data"), "Set -Dpreceptor.data=FOLDER"));
    Path clips = data.resolve("cholec-clips");
    run("init", project());
    run(
        "add",
        project(),
        data.resolve("cholect50-timelapse"),
        clips.resolve("VID05_1858.mp4"),
        clips.resolve("VID25_324.mp4"),
        clips.resolve("VID43_147.mp4"));

    // With no validation cases, the unseen clips have no say in which checkpoint is kept.
    train("--name=pretrained", "--train=VID05_1858,VID68,VID70,VID74,VID75");
    double before = lossOnUnseenClips("--name=untrained");
    double after = lossOnUnseenClips("--from=pretrained");

    System.out.printf(Locale.ROOT, "measured: loss from %.3f to %.3f%n", before, after);
    assertThat(after).isLessThan(before);
  }

  @Test
  void aLinearProbeTellsThePhasesOfSyntheticDrillsBetter() {
    run("drills", project(), "--count=16", "--seed=1");

    JsonNode metrics = train("--train=drill01..drill10", "--validate=drill11..drill16");

    double before = metrics.get("probeAccuracyBefore").asDouble();
    double after = metrics.get("probeAccuracy").asDouble();
    System.out.printf(Locale.ROOT, "measured: probe from %.1f to %.1f %%%n", before, after);
    assertThat(after).isGreaterThan(before);
  }

  /** Every run measures the weights that it starts with, on the same views. */
  private double lossOnUnseenClips(String start) {
    return train(
            start, "--train=VID05_1858", "--validate=VID25_324,VID43_147", "--set=encoder.steps=1")
        .get("lossBefore")
        .asDouble();
  }

  private JsonNode train(String... options) {
    Stream<Object> usual =
        Stream.of(
            "train",
            "encoder",
            project(),
            "--preset=" + PRESET,
            "--folds=0",
            "--threads=1",
            "--yes");
    return run(Stream.concat(usual, Stream.of(options)).toArray()).get("metrics");
  }

  private Path project() {
    return temp.resolve("project");
  }

  private static JsonNode run(Object... arguments) {
    return Ran.in(
            Home.locate().folder(),
            Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray())
        .json();
  }
}
