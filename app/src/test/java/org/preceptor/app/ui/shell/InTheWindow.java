package org.preceptor.app.ui.shell;

import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.desk.ScriptedFiles;
import org.preceptor.app.ui.project.start.Opening;
import org.preceptor.app.workflow.project.Project;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Lets a test use the real window, with real models in the real child process. */
public abstract class InTheWindow {
  /** As few steps as will make a model. What it learns is not under test here. */
  private static final Map<String, String> BRIEFLY = Map.of("effort", "0.001");

  private static final int PATIENCE_SECONDS = 240;

  protected final FxRobot robot = new FxRobot();
  protected final ScriptedFiles files = new ScriptedFiles();
  @TempDir protected Path folder;
  private Stage stage;

  protected void launch(Optional<Path> project) throws Exception {
    FxToolkit.registerPrimaryStage();
    stage = FxToolkit.registerStage(Stage::new);
    robot.interact(
        () ->
            new Shell(stage, new Home(folder.resolve("home")), files, BRIEFLY)
                .show(
                    project.map(
                        path -> new Opening(Project.open(path), Optional.empty(), List.of()))));
    await(stage::isShowing);
  }

  /** As the window's own close button does. */
  @AfterEach
  protected void quit() throws Exception {
    if (stage != null && stage.isShowing()) {
      robot.interact(
          () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
      WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, SECONDS, () -> !stage.isShowing());
    }
  }

  /** On the Train screen, starts the chosen kind of model with the preset that needs none. */
  protected void trainWithNoDownload() throws Exception {
    await(() -> usable("#start-training"));
    click("#preset-tiny");
    await(() -> !shown("#terms"));
    click("#start-training");
  }

  protected void click(String query) throws Exception {
    await(() -> usable(query));
    robot.clickOn(query);
  }

  /** Chooses the item whose text starts so, from whichever of the header's menus has it. */
  protected void choose(String start) throws Exception {
    await(() -> usable(".header-menu"));
    MenuItem item =
        menuItems().stream()
            .filter(each -> each.getText().startsWith(start))
            .findFirst()
            .orElseThrow();
    robot.interact(item::fire);
  }

  /** Opens each menu that is on show, and reads it and its submenus. */
  protected List<MenuItem> menuItems() {
    List<MenuItem> items = new ArrayList<>();
    robot.interact(
        () -> {
          for (Button button :
              robot.lookup(".header-menu").match(InTheWindow::onScreen).queryAllAs(Button.class)) {
            button.fire();
            for (Window window : List.copyOf(Window.getWindows())) {
              if (window instanceof ContextMenu menu) {
                menu.getItems()
                    .forEach(
                        item ->
                            items.addAll(
                                item instanceof Menu sub ? sub.getItems() : List.of(item)));
                menu.hide();
              }
            }
          }
        });
    return items.stream().filter(item -> item.getText() != null).toList();
  }

  /** Goes to Benchmark, Training or Models. */
  protected void research(String section) throws Exception {
    click("#screen-Research");
    click("#screen-" + section);
  }

  protected void resize(int width, int height) throws Exception {
    robot.interact(
        () -> {
          stage.setMaximized(false);
          stage.setX(0);
          stage.setY(0);
          stage.setWidth(width);
          stage.setHeight(height);
        });
    await(() -> stage.getScene().getWidth() == width && stage.getScene().getHeight() == height);
  }

  protected String text(String query) {
    Node node = robot.lookup(query).query();
    if (node instanceof TextFlow flow) {
      return flow.getChildren().stream().map(run -> ((Text) run).getText()).collect(joining());
    }
    return node instanceof Labeled label ? label.getText() : ((TextInputControl) node).getText();
  }

  protected boolean shown(String query) {
    return robot.lookup(query).match(InTheWindow::onScreen).tryQuery().isPresent();
  }

  protected boolean usable(String query) {
    return robot
        .lookup(query)
        .match(node -> onScreen(node) && !node.isDisabled())
        .tryQuery()
        .isPresent();
  }

  protected static boolean onScreen(Node node) {
    return node == null || (node.isVisible() && onScreen(node.getParent()));
  }

  /** Fails at once, in the window's own words, if the window reports a problem. */
  protected void await(Callable<Boolean> condition) throws Exception {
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
