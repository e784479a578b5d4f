package org.preceptor.app.ui.shell;

import static javafx.css.PseudoClass.getPseudoClass;
import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** The whole loop through the real controls, with real models in the real child process. */
class ReviewLoopTest extends InTheWindow {

  private static final String NARRATIVE = "Test text: steady, 1 slip.";

  @Test
  void whatIsEnteredAndLearntIsAllThereAfterReopening() throws Exception {
    launch(Optional.empty());
    startAProjectWithAVideo();
    markPhases();
    scoreAndWrite();
    trainAndAnalyse();
    String draft = text("#draft");
    robot.clickOn("Score").clickOn("#narrative").type(KeyCode.END).write(" Last words.");
    quit();

    launch(Optional.empty());
    click(".recent-project");
    await(() -> shown("#narrative") && text("#narrative").equals(NARRATIVE + " Last words."));
    assertThat(robot.lookup(".score").queryAllAs(Labeled.class))
        .filteredOn(button -> button.getPseudoClassStates().contains(getPseudoClass("chosen")))
        .extracting(Labeled::getText)
        .containsExactly("3", "4", "2", "5", "n/a", "3", "4", "4");
    assertThat(text("#rater")).isEqualTo("rater-a");
    assertThat(shown(".lane.model")).isTrue();
    assertThat(robot.lookup("#own-track .advice").query().isVisible()).isFalse();
    signAndExport();
    click("#show-withheld");
    await(() -> shown("#draft") && text("#draft").equals(draft));
    robot.clickOn("Why");
    await(() -> shown("by phases-1"));
    quit();

    assertStored(draft);
  }

  private void startAProjectWithAVideo() throws Exception {
    files.answer(NumberedVideos.write(folder.resolve("case1.mp4"), 0, 200));
    click("#new-project");
    await(() -> shown("#create"));
    files.answer(folder.resolve("project"));
    robot.clickOn("#change-folder");
    await(() -> shown(folder.resolve("project").toString()));
    robot.clickOn("#rater-name").write("rater-a").type(KeyCode.ENTER);
    // With no further question, it plays.
    await(() -> usable("#play") && !text("#clock").equals("0:00.00"));
    robot.type(KeyCode.K, KeyCode.HOME);
    await(() -> text("#clock").equals("0:00.00"));
    click(".notice .button-icon");
  }

  /** The video lasts 8 s. The boundary is set at 5.04 s, and then dragged to about the middle. */
  private void markPhases() {
    robot.clickOn(".button.phase");
    robot.push(KeyCode.SHIFT, KeyCode.RIGHT).type(KeyCode.RIGHT, KeyCode.DIGIT2);
    assertThat(text("#clock")).isEqualTo("0:05.04");
    Bounds lane = robot.bounds(robot.lookup("#own-track").<Node>query()).query();
    robot
        .drag(lane.getMinX() + lane.getWidth() * 5.04 / 8, lane.getCenterY())
        .dropTo(lane.getCenterX(), lane.getCenterY());
    robot.type(KeyCode.DELETE).push(KeyCode.SHORTCUT, KeyCode.Z);
  }

  private void scoreAndWrite() throws Exception {
    robot.type(KeyCode.S, KeyCode.DIGIT3, KeyCode.DIGIT4, KeyCode.DIGIT2, KeyCode.DIGIT5);
    robot.type(KeyCode.N, KeyCode.DIGIT3, KeyCode.DIGIT4).clickOn("#score-7-4");
    robot.clickOn("#narrative").write(NARRATIVE);
    await(() -> text("#saved").equals("Saved"));
  }

  private void trainAndAnalyse() throws Exception {

    research("Training");
    await(() -> usable("#start-training"));
    assertThat(text("#terms")).contains("88 MB", "Apache-2.0");
    trainWithNoDownload();
    robot.clickOn("#learn-reports");
    trainWithNoDownload();
    robot.clickOn("Review");
    await(() -> shown("reports-1 is ready."));
    robot.clickOn("Not now");
    click("#analyse");
    // One case cannot show that a model's drafts come from the video.
    click("#show-withheld");
    await(() -> shown("Predicted scores") && usable("#analyse"));
    assertThat(text("#device")).containsPattern("CPU|CUDA|MPS");
  }

  private void signAndExport() throws Exception {
    robot.clickOn("#sign");
    click("#confirm-signature");
    click("#case-list-toggle");
    await(() -> shown("0:08 · Signed · analysed"));
    files.answer(folder.resolve("report.html"));
    robot.clickOn("Report").clickOn("#export");
    await(() -> shown(".notice.good-news"));
    assertThat(folder.resolve("report.html"))
        .content()
        .contains("Last words.", "phases-1")
        .doesNotContain("reports-1");
  }

  private void assertStored(String draft) {
    try (Project project = Project.open(folder.resolve("project"))) {
      CaseWork work = project.store().work().on(project.requireCase("case1").id());
      assertThat(work.trackBy(RATER).orElseThrow().segments())
          .containsExactly(
              new Segment("Preparation", TimeRange.ofSeconds(0, 4)),
              new Segment("CalotTriangleDissection", TimeRange.ofSeconds(4, 8)));
      assertThat(work.assessmentBy(RATER).orElseThrow().isSigned()).isTrue();
      assertThat(work.latestPhaseRun().orElseThrow().track().end()).isEqualTo(Time.ofSeconds(8));
      assertThat(work.latestReport().orElseThrow().text()).isEqualTo(draft);
    }
  }
}
