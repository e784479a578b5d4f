package org.preceptor.benchmarks;

import static javafx.scene.input.KeyCode.H;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.PAGE_UP;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static org.preceptor.benchmarks.Stagehand.rest;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.kit.NativeFileChoices;
import org.preceptor.app.ui.shell.Shell;
import org.preceptor.app.ui.start.Opening;
import org.preceptor.app.workflow.project.Project;

/**
 * Plays, steps and trains in the real window: THREADS PROJECT CASE HOME. The case has heat maps,
 * and the one after it has no index.
 */
public final class InTheWindow {
  private static final int PLAYING_MILLIS = 20_000;
  private static final double FRAMES_A_SECOND = 30;
  private static final int SKIPS = 4;
  private static final int STEPS = 20;
  private static final int MILLIS_BETWEEN_STEPS = 60;
  private static final int SETTLING_MILLIS = 700;

  private final Map<String, Double> figures = new TreeMap<>();
  private final Stagehand hand;

  private InTheWindow(Stagehand hand) {
    this.hand = hand;
  }

  public static void main(String[] arguments) {
    // The training job would outlive the window.
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () ->
                    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> Figures.fail(failure));
    Project project = Project.open(Path.of(arguments[1]));
    Opening opening =
        new Opening(project, Optional.of(project.requireCase(arguments[2]).id()), List.of());
    Platform.startup(() -> {});
    Stagehand hand =
        Stagehand.ask(
            () -> {
              Stage stage = new Stage();
              new Shell(
                      stage,
                      new Home(Path.of(arguments[3])),
                      new NativeFileChoices(stage),
                      Map.of())
                  .show(Optional.of(opening));
              return new Stagehand(stage.getScene());
            });
    Figures.print(new InTheWindow(hand).measure());
    System.exit(0);
  }

  private Map<String, Double> measure() {
    Stagehand.await("the first frame", 100, () -> hand.frames() > 0);
    rest(2000);
    hand.press(H, false);
    play(4000);
    note(
        "reviewing",
        Heartbeat.during(
            () -> {
              note("dropped", play(PLAYING_MILLIS));
              step();
            }));
    note("changing", Heartbeat.during(this::openLongVideo));
    System.err.println("Before training: " + figures);
    note("changing", Heartbeat.during(this::startTraining));
    note("training", Heartbeat.during(() -> rest(PLAYING_MILLIS)));
    hand.awaitUsable("#pause");
    note(
        "changing",
        Heartbeat.during(
            () -> {
              hand.click("#screen-Review");
              rest(2000);
            }));
    note("training", Heartbeat.during(() -> play(PLAYING_MILLIS / 4)));
    return figures;
  }

  /** The percentage of frames that never reached the screen. */
  private double play(int millis) {
    hand.press(HOME, false);
    rest(SETTLING_MILLIS);
    hand.timeToFrame(SPACE, false);
    int before = hand.frames();
    long start = System.nanoTime();
    rest(millis);
    int shown = hand.frames() - before;
    double due = Math.floor((System.nanoTime() - start) / 1e9 * FRAMES_A_SECOND);
    hand.press(SPACE, false);
    rest(SETTLING_MILLIS);
    return Math.max(0, 100 * (1 - shown / due));
  }

  /** Each run of steps starts where nothing has been decoded, and they cross GOPs both ways. */
  private void step() {
    for (int skip = 0; skip < SKIPS; skip++) {
      hand.timeToFrame(RIGHT, true);
      rest(SETTLING_MILLIS);
      for (int step = 0; step < 2 * STEPS; step++) {
        boolean back = (step < STEPS) == (skip % 2 == 0);
        note(back ? "stepBack" : "stepOn", hand.timeToFrame(back ? LEFT : RIGHT, false));
        rest(MILLIS_BETWEEN_STEPS);
      }
    }
  }

  private void openLongVideo() {
    note("firstFrame", hand.timeToFrame(PAGE_DOWN, false) / 1e3);
    rest(SETTLING_MILLIS);
    hand.press(PAGE_UP, false);
    rest(2000);
  }

  private void startTraining() {
    hand.click("#screen-Train");
    hand.awaitUsable("#start-training");
    hand.click("#preset-tiny");
    rest(2000);
    hand.click("#start-training");
    hand.awaitUsable("#pause");
  }

  private void note(String name, double value) {
    figures.merge(name, value, Math::max);
  }
}
