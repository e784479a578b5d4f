package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class CliTest extends InProject {
  @Test
  void aProjectHasItsFoldersAndIsNeverMadeTwice() {
    assertThat(project().toFile().list())
        .containsExactlyInAnyOrder("project.db", "models", "jobs", "cache", "backups");
    assertThat(run("init").status()).isEqualTo(2);
  }

  @Test
  void badInputIsOneLineUnlessVerbose() {
    Ran ran = run("show", "nothing", "--json");
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.out()).isEmpty();
    assertThat(ran.err().lines()).singleElement().asString().contains("no case \"nothing\"");
    assertThat(run("show", "nothing", "--verbose").err()).contains("\tat org.preceptor");
  }

  @Test
  void aWrongCallExitsWithTwoAndPointsToHelp() {
    assertThat(
            List.of(
                run("show"),
                run("cases", "--nonsense"),
                Ran.in(folder, "import"),
                Ran.in(folder, "shw")))
        .allSatisfy(
            ran -> {
              assertThat(ran.status()).isEqualTo(2);
              assertThat(ran.err()).contains("--help");
            });
  }

  @Test
  void aFolderThatIsNoProjectIsLeftAlone() {
    assertThat(Ran.in(folder, "cases", folder.resolve("other")).status()).isEqualTo(2);
    assertThat(Ran.in(folder, "init", folder.resolve("other"), "--procedure", "unknown").status())
        .isEqualTo(2);
    assertThat(folder.resolve("other")).doesNotExist();
  }

  @Test
  void theSharedOptionsAreAcceptedBeforeAndAfterTheCommand() {
    assertThat(Ran.in(folder, "--json", "cases", project(), "--yes").json().get("cases")).isEmpty();
  }

  @Test
  void showGivesModelOutputUnderTheAgreedNames() throws IOException {
    saveModelOutput();
    JsonNode expected =
        new ObjectMapper()
            .readTree(
                """
                {"id": "v", "duration": 7.0,
                 "tracks": [{"author": "p", "kind": "model", "cautions": [],
                   "segments": [{"phase": "Preparation", "start": 0.0, "end": 7.0, "confidence": 0.97}]}],
                 "attention": [{"start": 0.0, "end": 7.0, "phases": {"Preparation": 0.8},
                   "transitions": {"a to b": 0.4}, "units": {"hook": 0.3}}],
                 "assessments": [],
                 "report": {"model": "r", "text": "Test text.", "scores": {"Respect for tissue": 3.2},
                   "overall": 3.1, "cautions": ["Few cases."], "withheld": false, "grounds": [], "flags": []}}
                """);
    JsonNode shown = show("v");
    expected.forEachEntry((name, value) -> assertThat(shown.get(name)).as(name).isEqualTo(value));
    assertThat(run("show", "v").out())
        .containsSubsequence(
            "Draft phases by the model p",
            "0:00 - 0:07  Preparation  97%",
            "Draft report by the model r",
            "Caution: Few cases.");
  }

  private void saveModelOutput() {
    try (Project project = Project.open(project())) {
      Store store = project.store();
      Case subject =
          Case.create(
              new CaseLabel("v"),
              store.settings().defaultProcedure(),
              store.settings().defaultRubric());
      TimeRange range = TimeRange.ofSeconds(0, 7);
      store.cases().save(subject, new Author.Person("rater-a"));
      store
          .work()
          .save(
              subject.id(),
              new PhaseRun(
                  new Author.Model("p"),
                  new Track(List.of(new Segment("Preparation", range, OptionalDouble.of(0.97)))),
                  List.of(
                      new Attention(
                          range,
                          Map.of("Preparation", 0.8),
                          Map.of("a to b", 0.4),
                          Map.of("hook", 0.3)))));
      store
          .work()
          .save(
              subject.id(),
              new DraftReport(
                  new Author.Model("r"),
                  "Test text.",
                  Map.of("Respect for tissue", 3.2),
                  OptionalDouble.of(3.1),
                  List.of("Few cases."),
                  List.of(),
                  List.of(),
                  false,
                  List.of()));
    }
  }
}
