package org.preceptor.benchmarks;

import static javafx.scene.input.KeyCode.H;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.PAGE_UP;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static org.preceptor.benchmarks.Stagehand.rest;

import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;

/**
 * An hour's seeks and changes of case in the real window, with little playing between them: THREADS
 * PROJECT CASE HOME.
 */
public final class WindowSoak {
  private static final int MINUTES = 60;
  private static final int WARMING_MINUTES = 15;
  private static final int SEEKS_A_MINUTE = 12;
  private static final int MILLIS_AFTER_A_SEEK = 80;
  private static final int PAUSING_MILLIS = 500;
  private static final int CLOSING_MILLIS = 3000;

  private WindowSoak() {}

  public static void main(String[] arguments) throws IOException {
    Stagehand hand = Stagehand.open(Path.of(arguments[1]), arguments[2], Path.of(arguments[3]));
    Footprint before = watch(hand, WARMING_MINUTES);
    Measurements.print(watch(hand, MINUTES).since(before));
    System.exit(0);
  }

  private static Footprint watch(Stagehand hand, int minutes) throws IOException {
    for (int minute = 0; minute < minutes; minute++) {
      hand.timeToFrame(PAGE_UP, false);
      hand.timeToFrame(PAGE_DOWN, false);
      hand.press(KeyCode.HOME, false);
      hand.press(H, false);
      hand.press(SPACE, false);
      for (int seek = 0; seek < SEEKS_A_MINUTE; seek++) {
        hand.timeToFrame(seek % 2 == 0 ? RIGHT : LEFT, true);
        rest(MILLIS_AFTER_A_SEEK);
      }
      hand.press(SPACE, false);
      // A frame still on its way would be taken for the next case's.
      rest(PAUSING_MILLIS);
    }
    rest(CLOSING_MILLIS);
    return Footprint.now();
  }
}
