package org.preceptor.app.ui.project.upkeep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.review.Autosave;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.text.AtomicFile;

class UnsavedWorkTest extends OnABench {
  private OwnAssessment own;
  private UnsavedViewModel model;
  private Case subject;

  @BeforeEach
  void openACase() {
    own = new OwnAssessment(bench.desk, save -> {});
    model = new UnsavedViewModel(bench.desk);
    subject = bench.open(bench.add("one"));
  }

  @Test
  void textThatCouldNotBeSavedOutlastsLeavingItsCase() throws IOException {
    Case other = bench.add("two");
    bench.unplug();
    own.narrative().set("Hard to write twice.");
    bench.open(other);
    assertThat(bench.notices()).singleElement().asString().contains("drive is connected");
    assertThat(model.text()).isEqualTo("Hard to write twice.");

    bench.open(subject);
    assertThat(own.narrative().get()).isEqualTo("Hard to write twice.");
    assertThat(own.saving().getValue()).isEqualTo(OwnAssessment.Saving.FAILED);

    bench.plugIn();
    model.retry();
    assertThat(narrative()).isEqualTo("Hard to write twice.");
    assertThat(own.saving().getValue()).isEqualTo(OwnAssessment.Saving.SAVED);
    assertThat(bench.services.home().unsaved()).isEmptyDirectory();
  }

  @Test
  void theNextWindowSavesWhatThisOneCouldNot() throws IOException {
    bench.unplug();
    own.narrative().set("Hard to write twice.");
    bench.desk.flush();
    bench.settle();
    bench.plugIn();

    try (Project again = Project.open(folder.resolve("project"))) {
      assertThat(new Autosave(again, bench.services.home()).recover()).isEqualTo(1);
    }
    assertThat(narrative()).isEqualTo("Hard to write twice.");
  }

  @Test
  void closingAsksFirstIfTheTextCouldNotBeKeptAnywhere() throws IOException {
    AtomicFile.write(bench.services.home().unsaved(), "A file is in the folder's way.");
    bench.unplug();
    own.narrative().set("Hard to write twice.");
    List<String> closings = new ArrayList<>();
    bench.desk.askToClose(() -> closings.add("closed"));
    bench.settle();

    assertThat(closings).isEmpty();
    model.answer(true);
    assertThat(closings).hasSize(1);
    bench.plugIn();
  }

  @Test
  void anEditThatMeetsAScriptsBecomesAConflictAndReplacesNothing() {
    for (String words : List.of("first", "second")) {
      try (Project script = Project.open(folder.resolve("project"))) {
        script
            .store()
            .work()
            .save(subject.id(), Assessment.blank(Bench.RATER).withNarrative("Script"));
      }
      own.edit(work -> work.withNarrative("Window, " + words));
      assertThat(narrative()).isEqualTo("Window, " + words);
    }

    assertThat(bench.notices()).singleElement().asString().contains("Both versions are kept");
    assertThat(bench.store.versions().latest(subject.id()))
        .extracting(each -> ((Assessment) each.work()).narrative())
        .startsWith("Window, second")
        .contains("Script");
    assertThat(bench.store.versions().conflicts()).hasSize(1);
  }

  @Test
  void deletingACaseSavesItsTypingAndBringingItBackShowsIt() {
    BinViewModel bin = new BinViewModel(bench.desk);
    own.narrative().set("Typed a moment ago.");
    bin.deleteOpenCase();
    bin.list();
    bench.settle();
    assertThat(bench.desk.cases().all()).isEmpty();

    bin.undelete(bin.entries.get(0));
    bench.settle();
    assertThat(own.narrative().get()).isEqualTo("Typed a moment ago.");
  }

  private String narrative() {
    return bench.stored(subject).assessments().get(0).narrative();
  }
}
