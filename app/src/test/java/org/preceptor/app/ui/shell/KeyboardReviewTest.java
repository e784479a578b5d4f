package org.preceptor.app.ui.shell;

import static java.util.concurrent.TimeUnit.SECONDS;
import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.DIGIT2;
import static javafx.scene.input.KeyCode.DIGIT3;
import static javafx.scene.input.KeyCode.DIGIT4;
import static javafx.scene.input.KeyCode.DIGIT5;
import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.desk.ScriptedFiles;
import org.preceptor.app.ui.project.start.Opening;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** A whole review with no mouse. Every key that goes down is counted, Shift and Ctrl too. */
class KeyboardReviewTest {
  private static final int PATIENCE_SECONDS = 120;

  private final FxRobot robot = new FxRobot();
  private final ScriptedFiles files = new ScriptedFiles();
  @TempDir Path folder;
  private Stage stage;
  private int keystrokes;

  @Test
  void sevenPhasesEightScoresAndTwoCommentsBecomeASignedPdfInFortyKeystrokes() throws Exception {
    Path pdf = folder.resolve("report.pdf");
    files.answer(pdf);
    launchAtTheCaseBefore();

    press(PAGE_DOWN);
    await(() -> shows("case2") && canPlay());
    for (int phase = 1; phase <= 7; phase++) {
      press(KeyCode.valueOf("DIGIT" + phase));
      seek("0:00.%02d".formatted(4 * phase), RIGHT);
    }
    press(C);
    robot.write("Slow.", 0);
    press(ENTER);
    seek("0:00.00", HOME);
    press(SHIFT, C);
    robot.write("Neat.", 0);
    press(ENTER);
    for (KeyCode key : List.of(S, DIGIT3, DIGIT4, DIGIT2, DIGIT5, N, DIGIT3, DIGIT4, DIGIT4)) {
      press(key);
    }
    press(SHORTCUT, N);
    robot.write("Test text.", 0);
    press(SHORTCUT, ENTER);
    assertThat(text("#signer")).isEqualTo("rater-a");
    press(ENTER);
    press(SHORTCUT, E);
    await(() -> Files.exists(pdf));
    // The file chooser is scripted, and would take Enter for the name that it suggests.
    keystrokes++;
    quit();

    // 1 to open, 7 phases, 2 + 3 for comments, 9 for scores, 2 to write, 3 to sign and 3 to export.
    assertThat(keystrokes).isEqualTo(30).isLessThanOrEqualTo(40);
    assertStored();
    assertPrinted(pdf);
  }

  @Test
  void digitsMarkPhasesOnceScoringEndsAndACommentKeepsTheFullScreen() throws Exception {
    launchAtTheCaseBefore();
    press(S);
    press(PAGE_DOWN);
    await(() -> shows("case2") && canPlay());
    press(DIGIT2);
    robot.clickOn("#score-0-4");
    seek("0:00.04", RIGHT);
    press(DIGIT3);
    press(S);
    // The rubric's seven other rows.
    for (int item = 1; item < 8; item++) {
      press(DIGIT3);
    }
    seek("0:00.08", RIGHT);
    press(DIGIT4);
    press(KeyCode.F);
    press(C);
    robot.write("Slow.", 0);
    press(ENTER);
    seek("0:00.12", RIGHT);
    assertThat(robot.lookup(".side-panel").query().isVisible()).as("the tabs").isFalse();
    for (KeyCode key : List.of(KeyCode.Y, ENTER, ENTER, DIGIT2, DIGIT2, KeyCode.DIGIT1, DIGIT3)) {
      press(key);
    }
    robot.clickOn("Score").clickOn("#self");
    await(() -> robot.lookup("#own-scores").query().isFocused());
    assertThat(robot.lookup(".side-tabs").query().getParent().isVisible()).as("the tabs").isFalse();
    robot.type(DIGIT2, 9);
    await(() -> robot.lookup("#reflection").query().isFocused());
    quit();

    try (Project project = Project.open(folder.resolve("project"))) {
      CaseWork work = project.store().work().on(project.requireCase("case2").id());
      Assessment assessment = work.assessmentBy(RATER).orElseThrow();
      assertThat(work.trackBy(RATER).orElseThrow().segments())
          .extracting(Segment::phase)
          .isEqualTo(work.subject().procedure().phaseIds().subList(1, 4));
      assertThat(assessment.scores()).containsEntry("Respect for tissue", Score.of(4));
      assertThat(assessment.overall()).contains(Score.of(3));
      assertThat(assessment.debrief().autonomy().overall()).isEmpty();
      assertThat(assessment.debrief().rating("critical-view").outcome())
          .contains(CheckRating.Outcome.BAILED_OUT);
      assertThat(work.marksBy(RATER).in(Lane.CHECKS).marks()).hasSize(2);
      assertThat(assessment.debrief().self().scores()).hasSize(8);
      assertThat(assessment.debrief().self().reflection()).isEmpty();
      assertThat(work.marksBy(RATER).comments()).extracting(Comment::text).containsExactly("Slow.");
    }
  }

  private void assertStored() {
    try (Project project = Project.open(folder.resolve("project"))) {
      CaseWork work = project.store().work().on(project.requireCase("case2").id());
      Assessment assessment = work.assessmentBy(RATER).orElseThrow();
      assertThat(work.trackBy(RATER).orElseThrow().segments())
          .extracting(Segment::phase)
          .hasSize(7)
          .isEqualTo(work.subject().procedure().phaseIds());
      assertThat(work.subject().rubric().itemsAndOverall())
          .map(item -> assessment.answerTo(item, work.subject().rubric()).orElseThrow())
          .containsExactly(
              Score.of(3),
              Score.of(4),
              Score.of(2),
              Score.of(5),
              Score.NOT_ASSESSABLE,
              Score.of(3),
              Score.of(4),
              Score.of(4));
      assertThat(work.marksBy(RATER).comments())
          .containsExactly(
              Comment.at(Time.ZERO, Comment.Kind.STRENGTH, "Neat."),
              Comment.at(Time.ofSeconds(0.28), Comment.Kind.IMPROVE, "Slow."));
      assertThat(assessment.narrative()).isEqualTo("Test text.");
      assertThat(assessment.isSigned()).isTrue();
    }
  }

  private static void assertPrinted(Path pdf) throws Exception {
    try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
      assertThat(new PDFTextStripper().getText(document))
          .contains("Signed by", "rater-a", "not assessable", "Neat.", "Slow.", "Test text.");
      int stills = 0;
      for (PDPage page : document.getPages()) {
        for (var name : page.getResources().getXObjectNames()) {
          stills += page.getResources().isImageXObject(name) ? 1 : 0;
        }
      }
      assertThat(stills).isEqualTo(2);
    }
  }

  private void launchAtTheCaseBefore() throws Exception {
    Project project =
        Project.create(
            folder.resolve("project"),
            Definitions.procedure("cholecystectomy"),
            Definitions.rubric("osats"));
    Case bare =
        Case.create(
            new CaseLabel("case1"),
            project.store().settings().defaultProcedure(),
            project.store().settings().defaultRubric());
    project.store().cases().save(bare, RATER);
    VideoFile video = VideoFile.open(NumberedVideos.write(folder.resolve("case2.mp4"), 0, 25));
    project
        .store()
        .cases()
        .save(
            Case.create(new CaseLabel("case2"), bare.procedure(), bare.rubric())
                .withParts(List.of(video.asPart())),
            RATER);
    Home home = new Home(folder.resolve("home"));
    home.settings().setRater(RATER);

    FxToolkit.registerPrimaryStage();
    stage = FxToolkit.registerStage(Stage::new);
    robot.interact(
        () ->
            new Shell(stage, home, files, Map.of())
                .show(Optional.of(new Opening(project, Optional.empty(), List.of()))));
    await(() -> stage.isShowing() && shows("8 left to score"));
  }

  @AfterEach
  void quit() throws Exception {
    if (stage != null && stage.isShowing()) {
      robot.interact(
          () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
      WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, SECONDS, () -> !stage.isShowing());
    }
  }

  private void press(KeyCode... together) {
    keystrokes += together.length;
    robot.push(together);
  }

  /** Seeking is not counted. */
  private void seek(String clock, KeyCode key) throws Exception {
    robot.push(key);
    await(() -> text("#clock").equals(clock));
  }

  private boolean canPlay() {
    return !robot.lookup("#play").query().isDisabled();
  }

  private boolean shows(String words) {
    return robot.lookup(words).tryQuery().isPresent();
  }

  private String text(String query) {
    return robot.lookup(query).queryAs(Labeled.class).getText();
  }

  private void await(Callable<Boolean> condition) throws Exception {
    WaitForAsyncUtils.waitFor(
        PATIENCE_SECONDS, SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
  }
}
