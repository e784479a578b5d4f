package org.preceptor.benchmarks;

import static javafx.scene.input.KeyCode.DIGIT1;
import static javafx.scene.input.KeyCode.DIGIT2;
import static javafx.scene.input.KeyCode.DIGIT3;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.H;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.PAGE_UP;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.V;
import static org.preceptor.benchmarks.Stagehand.rest;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.scene.input.KeyCode;

/**
 * Plays, steps, scores and trains in the real window: THREADS PROJECT CASE HOME. The case has heat
 * maps and instruments, and the one after it has no index.
 */
public final class InTheWindow {
  private static final int PLAYING_MILLIS = 20_000;
  private static final double FRAMES_A_SECOND = 30;
  private static final int SKIPS = 4;
  private static final int STEPS = 20;
  private static final int MILLIS_BETWEEN_STEPS = 60;
  private static final int SETTLING_MILLIS = 700;
  private static final List<String> SCREENS =
      List.of("Training", "Models", "Teach", "Trainees", "Benchmark", "Review");

  private final Map<String, Double> figures = new TreeMap<>();
  private final Stagehand hand;

  private InTheWindow(Stagehand hand) {
    this.hand = hand;
  }

  public static void main(String[] arguments) {
    Measurements.print(
        new InTheWindow(Stagehand.open(Path.of(arguments[1]), arguments[2], Path.of(arguments[3])))
            .measure());
    System.exit(0);
  }

  private Map<String, Double> measure() {
    rest(2000);
    hand.press(H, false);
    hand.press(V, false);
    play(4000);
    watch("reviewing", () -> note("dropped", play(PLAYING_MILLIS)));
    watch("reviewing", this::step);
    watch("saving", this::markAndScore);
    watch("changingCase", () -> changeCase(PAGE_UP, PAGE_DOWN));
    SCREENS.forEach(screen -> watch("newScreen", () -> show(screen)));
    SCREENS.forEach(screen -> watch("changingScreen", () -> show(screen)));
    watch("indexing", () -> note("firstFrame", changeCase(PAGE_DOWN, PAGE_UP) / 1e3));
    startTraining();
    watch("training", () -> rest(PLAYING_MILLIS / 2));
    watch("training", () -> show("Review"));
    watch("training", () -> play(PLAYING_MILLIS / 4));
    watch("training", this::markAndScore);
    // It is there only while a run is.
    hand.awaitUsable("#pause");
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

  /** A digit marks a phase until S is pressed, and then scores. Each is saved at once. */
  private void markAndScore() {
    for (KeyCode key : List.of(DIGIT1, RIGHT, DIGIT2, S, DIGIT3, DIGIT2, DIGIT1, ESCAPE)) {
      hand.press(key, false);
      rest(SETTLING_MILLIS / 2);
    }
  }

  /**
   * Goes to a neighbour and comes back. Returns the milliseconds to the neighbour's first frame.
   */
  private double changeCase(KeyCode there, KeyCode back) {
    double taken = hand.timeToFrame(there, false);
    rest(SETTLING_MILLIS);
    hand.press(back, false);
    rest(2000);
    return taken;
  }

  private void show(String screen) {
    hand.click("#screen-" + screen);
    rest(2 * SETTLING_MILLIS);
  }

  private void startTraining() {
    show("Training");
    hand.awaitUsable("#start-training");
    hand.click("#preset-tiny");
    rest(2000);
    hand.click("#start-training");
    hand.awaitUsable("#pause");
  }

  private void watch(String name, Runnable work) {
    double longest = StallMeter.during(work);
    System.err.printf("The longest wait, %s: %.0f ms%n", name, longest);
    note(name, longest);
  }

  private void note(String name, double value) {
    figures.merge(name, value, Math::max);
  }
}
