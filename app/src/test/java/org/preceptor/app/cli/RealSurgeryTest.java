package org.preceptor.app.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.drill.Drill;
import org.preceptor.app.home.Home;
import org.preceptor.inference.metrics.AveragePrecision;

/**
 * The whole loop on real cholecystectomies, through the command line with no tuning flags. It
 * downloads the quick preset's weights into the build's own home folder.
 */
@Tag("real-data")
class RealSurgeryTest {
  private static final List<String> TAUGHT = List.of("VID68", "VID70", "VID74");
  private static final String UNSEEN = "VID75";

  @TempDir Path temp;
  private Path project;
  private Path timelapses;
  private Path clips;

  @BeforeEach
  void makeProject() {
    Path data =
        Path.of(
            requireNonNull(System.getProperty("preceptor.data"), "Set -Dpreceptor.data=FOLDER"));
    timelapses = data.resolve("cholect50-timelapse");
    clips = data.resolve("cholec-clips");
    project = temp.resolve("project");
    json("init", project);
  }

  @Test
  void aRealClipGetsATimelineInstrumentsAndAReportWithNoTraining() {
    json("add", project, clips.resolve("VID43_147.mp4"), "--id=clip");
    json("analyze", project, "--yes");
    json("export", "report", project, "clip", "--out", temp.resolve("report.html"));

    JsonNode shown = json("show", project, "clip");
    assertThat(shown.at("/tracks/0/author").asText()).isEqualTo("starter-cholecystectomy");
    assertThat(shown.at("/tracks/0/segments")).isNotEmpty();
    assertThat(shown.get("marks").findValuesAsText("label")).contains("Hook");
    assertThat(temp.resolve("report.html")).content().contains("starter-cholecystectomy", "Hook");
  }

  @Test
  void aDrillGetsNoTimelineFromTheStarter() {
    Path drill = temp.resolve("drill.mp4");
    new Drill(1, 1).film(drill);
    json("add", project, drill);

    assertThat(json("analyze", project, "--yes").at("/cases/0/recognised").asBoolean(true))
        .isFalse();
    JsonNode shown = json("show", project, "drill");
    assertThat(shown.findValues("phase")).isEmpty();
    assertThat(shown.get("marks")).isEmpty();
  }

  /** The starter learnt from this video, so this is no accuracy: it fails for a lookup alone. */
  @Test
  void theStarterTellsInstrumentsApartWithinOnePhase() throws IOException {
    Path scattered = clips.resolveSibling("m2cai-tools");
    json("add", project, scattered.resolve("video67.mp4"));
    json("analyze", project, "--yes");
    json(
        "export",
        "marks",
        project,
        "--author=starter-cholecystectomy",
        "--format=sightings",
        "--out",
        temp);
    List<String> phases = Files.readAllLines(scattered.resolve("video67-phase.txt"));
    List<String> flags = Files.readAllLines(scattered.resolve("video67-tool.txt"));

    Map<String, AveragePrecision> seen = new HashMap<>();
    Map<String, AveragePrecision> lookedUp = new HashMap<>();
    for (String line : Files.readAllLines(temp.resolve("video67-sightings.csv"))) {
      String[] row = line.split(",", -1);
      int column = List.of(flags.get(0).split("\t", -1)).indexOf(row[1]);
      if (column > 0) {
        int frame = 1 + Integer.parseInt(row[0]);
        String pair = row[1] + phases.get(frame).split("\t", -1)[1];
        boolean present = flags.get(frame).split("\t", -1)[column].equals("1");
        seen.computeIfAbsent(pair, any -> new AveragePrecision())
            .add(Double.parseDouble(row[2]), present);
        lookedUp.computeIfAbsent(pair, any -> new AveragePrecision()).add(0, present);
      }
    }

    assertThat(mean(seen)).isGreaterThan(mean(lookedUp) + 0.25);
  }

  private static double mean(Map<String, AveragePrecision> all) {
    return all.values().stream()
        .flatMapToDouble(each -> each.value().stream())
        .average()
        .orElseThrow();
  }

  @Test
  void threeOperationsTeachPhasesBetterThanGuessingOnTheFourth() throws IOException {
    addTaughtCases();
    json("add", project, timelapses.resolve(UNSEEN + ".mp4"));

    json("train", "phases", project, "--from=none", "--folds=0", "--yes");

    json("analyze", project, UNSEEN);

    JsonNode shown = json("show", project, UNSEEN);
    JsonNode segments = shown.at("/tracks/0/segments");
    List<String> truth = labels(UNSEEN);
    long right =
        IntStream.range(0, truth.size())
            .filter(second -> truth.get(second).equals(phaseAt(segments, second + 0.5)))
            .count();
    String commonest = commonestTaughtPhase();
    int guessed = Collections.frequency(truth, commonest);
    System.out.printf(
        "%s: %d of %d frames right (%.1f %%); always %s gets %d (%.1f %%)%n",
        UNSEEN,
        right,
        truth.size(),
        100.0 * right / truth.size(),
        commonest,
        guessed,
        100.0 * guessed / truth.size());
    assertThat(shown.at("/tracks/0/kind").asText()).isEqualTo("model");
    assertThat(right).isGreaterThan(guessed);
    assertThat(shown.get("attention")).hasSize(segments.size());
    assertThat(shown.at("/attention/0/units")).as("no unit was taught").isEmpty();
  }

  @Test
  void scoresAndNarrativesTeachAModelThatReportsOnAClip() throws IOException {
    addTaughtCases();
    Path sheet =
        Files.writeString(
            temp.resolve("scores.csv"),
            """
            case,Respect for tissue,Time and motion,Overall,narrative
            VID68,4,3,4,This is test text. Tissue was handled with care.
            VID70,3,4,3,This is test text. The movements were economical.
            VID74,2,2,2,This is test text. Many movements were repeated.
            """);
    json("import", "scores", project, sheet, "--rater=rater-a");
    json("add", project, clips.resolve("VID25_324.mp4"), "--id=clip");

    json("train", "reports", project, "--folds=0", "--preset=tiny", "--name=writer");
    json("analyze", project, "clip", "--report-model=writer");

    JsonNode report = json("show", project, "clip").get("report");
    assertThat(report.get("model").asText()).isEqualTo("writer");
    assertThat(report.get("text").asText()).contains("This is test text.");
    assertThat(report.get("overall").asDouble()).isBetween(1.0, 5.0);
    assertThat(report.get("cautions")).isNotEmpty();
  }

  @Test
  void eachBadFileGetsOneSentenceAndTheGoodOnesAreAdded() throws IOException {
    Path text = Files.writeString(temp.resolve("notes.mp4"), "Not a video.");

    Ran ran = run("add", project, clips, text, temp.resolve("missing.mp4"));

    assertThat(ran.status()).isEqualTo(2);
    for (String bad : List.of("no-frames.mp4", "notes.mp4", "missing.mp4")) {
      assertThat(ran.err().lines().filter(line -> line.contains(bad)))
          .singleElement()
          .asString()
          .endsWith(".")
          .doesNotContain(". ", "Exception");
    }
    assertThat(json("cases", project).findValuesAsText("id"))
        .containsExactly("VID05_1858", "VID25_324", "VID43_147");
  }

  private void addTaughtCases() {
    for (String id : TAUGHT) {
      json("add", project, timelapses.resolve(id + ".mp4"));
      json("import", "phases", project, labelFile(id), "--rater=CholecT50");
    }
  }

  private String commonestTaughtPhase() throws IOException {
    List<String> all = new ArrayList<>();
    for (String id : TAUGHT) {
      all.addAll(labels(id));
    }
    Map<String, Long> counts = all.stream().collect(groupingBy(phase -> phase, counting()));
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /** A phase for each second, read without the importer. */
  private List<String> labels(String id) throws IOException {
    return Files.readAllLines(labelFile(id)).stream()
        .skip(1)
        .map(row -> row.substring(row.indexOf('\t') + 1))
        .toList();
  }

  private Path labelFile(String id) {
    return timelapses.resolve(id + "-phase.txt");
  }

  private static String phaseAt(JsonNode segments, double seconds) {
    for (JsonNode segment : segments) {
      if (seconds < segment.get("end").asDouble()) {
        return segment.get("phase").asText();
      }
    }
    throw new AssertionError("The timeline ends before " + seconds + " s");
  }

  private static JsonNode json(Object... arguments) {
    List<Object> all = new ArrayList<>(List.of(arguments));
    all.add("--json");
    return run(all.toArray()).json();
  }

  private static Ran run(Object... arguments) {
    return Ran.in(Home.locate().folder(), arguments);
  }
}
