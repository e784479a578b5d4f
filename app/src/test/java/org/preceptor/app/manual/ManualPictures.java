package org.preceptor.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.shell.InTheWindow;
import org.testfx.util.WaitForAsyncUtils;

/** Takes the manual's screenshots. It is no part of the tests: {@code docs/images/make} runs it. */
class ManualPictures extends InTheWindow {

  private static final int WIDTH = 1366;
  private static final int HEIGHT = 768;

  /** Long enough for a frame to be decoded and for a control's animation to end. */
  private static final int SETTLING_MILLIS = 2500;

  private final Path pictures = Path.of(System.getProperty("preceptor.pictures"));

  @Test
  void takeThem() throws Exception {
    Path sample = Path.of(System.getProperty("preceptor.sample"));
    launch(
        Optional.of(
            ManualProject.copy(
                sample, folder.resolve("sample"), new Home(folder.resolve("home")))));
    resize(WIDTH, HEIGHT);
    draftAgain();
    assess();
    withheldDraft();
    benchmark();
    teach();
    changeTheRubric();
  }

  private void draftAgain() throws Exception {
    open("drill02");
    click("Report");
    click("#reveal");
    await(() -> usable("#analyse"));
    robot.interact(
        () -> robot.lookup("#analyse").queryAs(SplitMenuButton.class).getItems().get(1).fire());
    await(() -> shown("#prompt"));
    take("draft-again");
    robot.type(KeyCode.ESCAPE);
    await(() -> !shown("#prompt"));
    robot.push(KeyCode.SHIFT, KeyCode.RIGHT).push(KeyCode.SHIFT, KeyCode.RIGHT);
    take("review");
  }

  private void assess() throws Exception {
    robot.type(KeyCode.S, KeyCode.DIGIT5, KeyCode.DIGIT4, KeyCode.DIGIT4, KeyCode.DIGIT5);
    take("assess");
    robot.type(KeyCode.ESCAPE);
  }

  private void withheldDraft() throws Exception {
    open("drill06");
    click("Report");
    await(() -> shown("#show-withheld"));
    take("withheld");
    click("#screen-Trainees");
    await(() -> shown("Synthetic trainee A"));
    click("Synthetic trainee A");
    take("trainees");
    research("Training");
    await(() -> usable("#start-training") && text("#estimate").startsWith("About"));
    take("train");
    click("#screen-Models");
    take("models");
  }

  private void benchmark() throws Exception {
    click("#screen-Benchmark");
    await(() -> shown("Done"));
    take("benchmark");
    click("#page-Agreement");
    await(() -> shown("#agreement"));
    take("agreement");
  }

  private void teach() throws Exception {
    click("#screen-Teach");
    await(() -> shown("#preview"));
    take("lesson");
    click("Compare");
    await(() -> shown("#comparison"));
    take("compare");
  }

  private void changeTheRubric() throws Exception {
    choose("Set up procedures");
    await(() -> shown(".edit-card"));
    robot.interact(
        () -> {
          ListView<?> list = robot.lookup(".setup-side .side-list").queryListView();
          list.getSelectionModel().selectLast();
        });
    await(() -> shown("Scores run from"));
    robot.interact(
        () -> robot.lookup(".edit-card .name").queryTextInputControl().setText("Gentle handling"));
    click("#save-version");
    await(() -> shown("#confirm-version"));
    take("new-version");
    click("#confirm-version");
    await(() -> !shown("#confirm-version"));
  }

  private void open(String label) throws Exception {
    click("#case-list-toggle");
    await(() -> shown(label));
    robot.clickOn(robot.lookup("#cases").lookup(label).<Node>query());
    click("#case-list-toggle");
    await(
        () -> usable("#play") && robot.lookup(".app-header").lookup(label).tryQuery().isPresent());
  }

  private void take(String name) throws Exception {
    robot.moveTo(WIDTH / 2.0, 1).sleep(SETTLING_MILLIS);
    await(() -> true);
    robot.interact(
        () ->
            assertThat(robot.lookup(InTheWindow::onScreen).queryAll())
                .as("the words in %s", name)
                .noneMatch(
                    node ->
                        node instanceof Text words
                            && words.getText().contains(folder.getFileName().toString())));
    Image image = WaitForAsyncUtils.asyncFx(() -> robot.window(0).getScene().snapshot(null)).get();
    BufferedImage copy = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        copy.setRGB(x, y, image.getPixelReader().getArgb(x, y));
      }
    }
    ImageIO.write(copy, "png", pictures.resolve(name + ".png").toFile());
  }
}
