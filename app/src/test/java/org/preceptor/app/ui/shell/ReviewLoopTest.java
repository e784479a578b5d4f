package org.preceptor.app.ui.shell;

import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;
import static javafx.css.PseudoClass.getPseudoClass;
import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.desk.ScriptedFiles;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Segment;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.TimeRange;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The whole loop through the real controls, with real models in the real child process. */
class ReviewLoopTest {
  /** As few steps as will make a model. What it learns is not under test here. */
  private static final Map<String, String> BRIEFLY = Map.of("effort", "0.001");

  private static final String NARRATIVE = "Test text: steady, 1 slip.";
  private static final int PATIENCE_SECONDS = 240;

  private final FxRobot robot = new FxRobot();
  private final ScriptedFiles files = new ScriptedFiles();
  @TempDir Path folder;
  private Stage stage;

  @Test
  void whatIsEnteredAndLearntIsAllThereAfterReopening() throws Exception {
    launch();
    startAProjectWithAVideo();
    markPhases();
    scoreAndWrite();
    trainAndAnalyse();
    String draft = text("#draft");
    robot.clickOn("Assess").clickOn("#narrative").type(KeyCode.END).write(" Last words.");
    quit();

    launch();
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
    assertThat(text("#draft")).isEqualTo(draft);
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
    robot.clickOn("#change-folder").clickOn("#create");
    click("#rater-name");
    robot.write("rater-a").type(KeyCode.ENTER);
    click("#add-batch");
    await(() -> usable("#play"));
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
    robot.type(KeyCode.TAB).write(NARRATIVE);
    await(() -> text("#saved").equals("Saved"));
  }

  private void trainAndAnalyse() throws Exception {
    robot.clickOn("#train");
    await(() -> usable("#train-offline"));
    assertThat(text(".terms .fine")).contains("88 MB", "Apache-2.0");
    robot.clickOn("#train-offline");
    await(() -> shown("phases-1 and reports-1 are ready."));
    robot.clickOn("#use-models");
    await(() -> shown("Predicted scores") && usable("#analyse"));
    assertThat(text("#device")).containsPattern("CPU|CUDA|MPS");
  }

  private void signAndExport() throws Exception {
    robot.clickOn("#sign");
    click("#confirm-signature");
    await(() -> shown("0:08 · Signed · analysed"));
    files.answer(folder.resolve("report.html"));
    robot.clickOn("Report").clickOn("#export");
    await(() -> shown(".notice.good-news"));
    assertThat(folder.resolve("report.html")).content().contains("Last words.", "reports-1");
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

  private void launch() throws Exception {
    FxToolkit.registerPrimaryStage();
    stage = FxToolkit.registerStage(Stage::new);
    robot.interact(
        () ->
            new Shell(stage, new Home(folder.resolve("home")), files, BRIEFLY)
                .show(Optional.empty()));
    await(stage::isShowing);
  }

  /** As the window's own close button does. */
  @AfterEach
  void quit() throws Exception {
    if (stage != null && stage.isShowing()) {
      robot.interact(
          () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
      WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, SECONDS, () -> !stage.isShowing());
    }
  }

  private void click(String query) throws Exception {
    await(() -> usable(query));
    robot.clickOn(query);
  }

  private String text(String query) {
    Node node = robot.lookup(query).query();
    if (node instanceof TextFlow flow) {
      return flow.getChildren().stream().map(run -> ((Text) run).getText()).collect(joining());
    }
    return node instanceof Labeled label ? label.getText() : ((TextInputControl) node).getText();
  }

  private boolean shown(String query) {
    return robot.lookup(query).match(ReviewLoopTest::onScreen).tryQuery().isPresent();
  }

  private boolean usable(String query) {
    return shown(query) && !robot.lookup(query).query().isDisabled();
  }

  private static boolean onScreen(Node node) {
    return node == null || (node.isVisible() && onScreen(node.getParent()));
  }

  /** Fails at once, in the window's own words, if the window reports a problem. */
  private void await(Callable<Boolean> condition) throws Exception {
    Callable<Boolean> check =
        () -> {
          assertThat(robot.lookup(".notice.problem .label").queryAllAs(Labeled.class))
              .extracting(Labeled::getText)
              .isEmpty();
          return condition.call();
        };
    long deadline = System.nanoTime() + SECONDS.toNanos(PATIENCE_SECONDS);
    while (!WaitForAsyncUtils.asyncFx(check).get()) {
      assertThat(System.nanoTime())
          .as("the time, while waiting for the window")
          .isLessThan(deadline);
      robot.sleep(100);
    }
    // Lets what has just appeared be laid out before it is clicked.
    robot.interact(() -> stage.getScene().getRoot().layout());
  }
}
