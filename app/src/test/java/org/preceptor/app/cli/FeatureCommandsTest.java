package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class FeatureCommandsTest extends InProject {
  private static final String TOOLS = "Frame\tHook\tClipper\n0\t1\t0\n25\t0\t1\n50\t0\t1\n";

  @Test
  void featuresMakeACaseAsLongAsTheyAreAndImportingThemAgainChangesNothing() {
    Path file = text("a-tool.txt", TOOLS);

    JsonNode first = importFeatures(file).json();
    JsonNode second = importFeatures(file).json();

    assertThat(first.at("/newCases/0").asText()).isEqualTo("a");
    assertThat(second.get("unchanged").asInt()).isEqualTo(1);
    assertThat(show("a").get("duration").asDouble()).isEqualTo(3);
    assertThat(run("cases", "--json").json().at("/cases/0/duration").asDouble()).isEqualTo(3);
  }

  @Test
  void oneFileWithOtherColumnsImportsNothing() {
    text("in/a-tool.txt", TOOLS);
    text("in/b-tool.txt", TOOLS.replace("Hook\tClipper", "Clipper\tHook"));

    Ran ran = importFeatures(folder.resolve("in"));

    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err())
        .contains("b-tool.txt has 2 columns (Clipper, Hook)", "Nothing was imported.");
    assertThat(ids()).isEmpty();
    assertThat(project().resolve("features")).doesNotExist();
    assertThat(project().resolve("cache")).isEmptyDirectory();
  }

  @Test
  void laterFilesMustHaveTheColumnsOfEarlierOnes() {
    importFeatures(text("a-tool.txt", TOOLS)).json();

    assertThat(importFeatures(text("b-tool.txt", "0,1\n")).err())
        .contains("but tools of the case a has 2 columns");
  }

  @Test
  void featuresThatOutlastTheirVideoAreRefused() throws IOException {
    run("add", video("a.mp4", 1, 2), "--json").json();

    Ran ran =
        run(
            "import features",
            text("a.csv", "0,1\n1,1\n2,1\n3,1\n4,1\n5,1\n"),
            "--name=x",
            "--fps=1");

    assertThat(ran.err()).contains("run to 0:06, but its video ends at 0:02", "--fps");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --features=flags | There are no features called "flags". The project has: tools.
          --set=text.model=bert | The setting text.model is "bert", but it must be a folder
          --set=frames.model=timm/convnextv2_atto.fcmae_ft_in1k | must be a folder
          --set=frames.model=facebook/dinov2-small --features=tools | is only for the quick and paper
          """)
  void aWrongChoiceIsRefusedBeforeAnyDownloadIsOffered(String option, String message) {
    importFeatures(text("a-tool.txt", TOOLS)).json();

    Ran ran = run("train phases", (Object[]) option.split(" ", -1));

    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains(message).doesNotContain("--yes");
  }

  @Test
  void aModelsPlainNameExportsItsLatestRunAndNeitherRunReplacesTheOther() {
    importFeatures(text("a-tool.txt", TOOLS)).json();
    try (Project open = Project.open(project())) {
      CaseId id = open.requireCase("a").id();
      open.store().work().save(id, timeline(new Author.Model("m"), "Preparation"));
      open.store().work().save(id, timeline(Author.Model.online("m"), "ClippingCutting"));
    }

    assertThat(exported("m")).content().contains("ClippingCutting");
    assertThat(exported("m (online)")).content().contains("ClippingCutting");
    assertThat(exported("m (whole case)")).content().contains("Preparation");
    assertThat(show("a").at("/tracks/1/cautions/0").asText()).isEqualTo("It looks unfamiliar.");
    assertThat(run("show", "a").out()).contains("Caution: It looks unfamiliar.");
    run("export report", "a", "--out", folder.resolve("a.html"), "--json").json();
    assertThat(folder.resolve("a.html")).content().contains("by m (online): It looks unfamiliar.");
  }

  @Test
  void twentyThreePhasesAreLearntFromFeaturesAndRecognisedInAnUnseenCase() {
    List<String> phases = Definitions.procedure("colorectal-resection").phaseIds();
    Path colon = folder.resolve("colon");
    Random random = new Random(1);
    for (String id : List.of("a", "b", "unseen")) {
      writeOperation(id, phases, random);
    }
    succeed("init", colon, "--procedure=colorectal-resection");
    succeed("import", "features", colon, folder.resolve("in"), "--name=codes", "--fps=1");
    succeed("import", "phases", colon, folder.resolve("truth"), "--rater=rater-a", "--fps=1");

    succeed(
        "train",
        "phases",
        colon,
        "--name=m",
        "--features=codes",
        "--train=a,b",
        "--preset=tiny",
        "--threads=1",
        "--set=network.steps=80",
        "--set=network.depth=2",
        "--set=online=false");
    succeed("analyze", colon, "unseen", "--threads=1");

    Path out = folder.resolve("out");
    succeed("export", "phases", colon, "--author=m", "--format=cholec80", "--fps=1", "--out", out);
    JsonNode scores =
        succeed(
            "evaluate",
            "phases",
            "--truth",
            folder.resolve("truth"),
            "--predicted",
            out,
            "--fps=1");
    assertThat(scores.get("accuracy").asDouble()).isGreaterThan(90);
    assertThat(scores.get("phases"))
        .hasSize(23)
        .allMatch(each -> each.get("recall").asDouble() > 0);
  }

  /** Each phase lasts 5 to 9 s, and raises its own column above the noise. */
  private void writeOperation(String id, List<String> phases, Random random) {
    StringBuilder features = new StringBuilder();
    StringBuilder truth = new StringBuilder();
    int second = 0;
    for (int phase = 0; phase < phases.size(); phase++) {
      for (int left = 5 + random.nextInt(5); left > 0; left--) {
        features.append(second);
        for (int column = 0; column < phases.size(); column++) {
          features.append(',').append((column == phase ? 1 : 0) + 0.1 * random.nextGaussian());
        }
        features.append('\n');
        truth.append(second++).append(',').append(phases.get(phase)).append('\n');
      }
    }
    text("in/" + id + "-features.csv", features.toString());
    text("truth/" + id + "-phase.txt", truth.toString());
  }

  private JsonNode succeed(Object... arguments) {
    return Ran.in(
            folder.resolve("home"),
            Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray())
        .json();
  }

  private Ran importFeatures(Path path) {
    return run("import features", path, "--name=Tools", "--fps=25", "--json");
  }

  private Path exported(String author) {
    Path out = folder.resolve(author);
    run("export phases", "--author", author, "--format=cholec80", "--fps=1", "--out", out, "--json")
        .json();
    return out.resolve("a-phase.txt");
  }

  private static PhaseRun timeline(Author.Model model, String phase) {
    Track track = Track.EMPTY.set(TimeRange.ofSeconds(0, 3), phase);
    return new PhaseRun(model, track, List.of(), List.of("It looks unfamiliar."));
  }
}
