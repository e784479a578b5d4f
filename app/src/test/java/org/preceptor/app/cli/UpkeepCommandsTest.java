package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.text.AtomicFile;

class UpkeepCommandsTest extends InProject {
  private static final String SCORES =
      "Case,Trainee,Overall,Narrative\nsecret-id,secret-trainee,3,%s\n";

  @Test
  void aDeletedCaseFreesItsIdAndComesBackWithItsWork() {
    score("First words");
    run("delete", "secret-id", "--json").json();
    assertThat(ids()).isEmpty();

    score("Another case");
    assertThat(run("undelete", "secret-id").err()).contains("There is another case");
    run("edit", "secret-id", "--id=other", "--json").json();
    run("undelete", "secret-id", "--json").json();

    assertThat(show("secret-id").at("/assessments/0/narrative").asText()).isEqualTo("First words");
    assertThat(run("history", "secret-id", "--json").json().findValuesAsText("summary"))
        .containsExactly("Added", "Overall: none → 3; Narrative", "Deleted", "Brought back");
  }

  @Test
  void importedWordsCannotSteerTheTerminal() {
    score("Clear\u001b[2J it");

    assertThat(run("show", "secret-id").out()).contains("Clear [2J it");
  }

  @Test
  void changingASignedAssessmentLeavesTheSignedOneInTheHistory() {
    score("Signed words");
    try (Project open = Project.open(project())) {
      CaseId id = open.requireCase("secret-id").id();
      Assessment signed = open.store().work().on(id).assessments().get(0).signed(Instant.EPOCH);
      open.store().work().save(id, signed);
    }
    score("Ignored words");
    try (Project open = Project.open(project())) {
      CaseId id = open.requireCase("secret-id").id();
      open.store()
          .work()
          .save(id, open.store().work().on(id).assessments().get(0).withNarrative("Later words"));
    }

    JsonNode history = run("history", "secret-id", "--json").json();
    assertThat(history.findValuesAsText("summary"))
        .endsWith("Signed", "Narrative; No longer signed");
    assertThat(history.findValuesAsText("wording"))
        .contains("Signed words", "Later words")
        .doesNotContain("Ignored words");
  }

  @Test
  void purgingLeavesNoTraceOnceItsHoldersAreRemovedAndSparesOtherCases() throws IOException {
    Path original = video("secret-id.mp4", 1, 1);
    run("add", original, "--copy", "--json").json();
    run("add", video("other.mp4", 2, 1), "--json").json();
    score("secret words");
    Path frames;
    try (Project open = Project.open(project())) {
      Case subject = open.requireCase("secret-id");
      frames = open.derivedFrom(CaseVideo.of(subject).fingerprint()).resolve("frames.rgb");
      AtomicFile.write(frames, "secret pictures");
      open.store().teaching().number("Trainee", List.of("secret-trainee"));
      AtomicFile.write(open.features().place("tools", subject).path(), "secret features");
    }
    run("delete", "secret-id", "--json").json();
    assertThat(run("purge", "secret-id").err()).contains("cannot be undone", "--yes");

    JsonNode purged = run("purge", "secret-id", "--yes", "--json").json();
    assertThat(purged.get("heldBy").findValuesAsText("kind")).containsExactly("backup");
    JsonNode cleared =
        run("purge", purged.get("code").asText(), "--remove=backup", "--json").json();

    assertThat(cleared.get("heldBy")).isEmpty();
    try (Stream<Path> tree = Files.walk(project())) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        String content = Files.readString(file, StandardCharsets.ISO_8859_1);
        assertThat((file.getFileName() + content).contains("secret")).as("%s", file).isFalse();
      }
    }
    assertThat(original).exists();
    assertThat(run("check", "--json").json().get("videos").asInt()).isEqualTo(1);
  }

  @Test
  void checkNamesAMissingVideoAndADamagedProjectIsRestored() throws IOException {
    Path video = video("a.mp4", 1, 1);
    run("add", video, "--json").json();
    Files.delete(video);
    Ran check = run("check");
    assertThat(check.status()).isEqualTo(2);
    assertThat(check.err()).contains("a.mp4 is missing", "preceptor relink");

    Files.writeString(project().resolve("project.db"), "not a database ".repeat(99));
    assertThat(run("check").err()).contains("is damaged", "preceptor backups restore");
    run("backups restore", "--yes", "--json").json();
    assertThat(ids()).containsExactly("a");
  }

  @Test
  void anImportOfFeaturesThatWasCutShortIsFinishedOnlyIfItsCasesWereSaved() throws IOException {
    score("words");
    Path saved;
    try (Project open = Project.open(project())) {
      saved = open.features().place("whole", open.requireCase("secret-id")).path();
      String name = saved.getFileName().toString();
      open.features().announce("whole", text("committed/" + name, "").getParent());
      text("rolled-back/" + UUID.randomUUID() + ".features", "");
      open.features().announce("half", text("rolled-back/" + name, "").getParent());
    }
    Project.open(project()).close();

    assertThat(saved).exists();
    assertThat(project().resolve("features").toFile().list()).containsExactly("whole");
  }

  private void score(String narrative) {
    run("import scores", text("secret.csv", SCORES.formatted(narrative)), "--rater=a", "--json")
        .json();
  }
}
