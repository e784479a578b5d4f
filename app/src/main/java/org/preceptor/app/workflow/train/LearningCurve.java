package org.preceptor.app.workflow.train;

/** What a few labelled cases buy a phase model of a real procedure. */
public final class LearningCurve {
  private LearningCurve() {}

  /** One line, for the Train screen. {@code benchmarks/operations.py} measures its figures. */
  public static String sentence() {
    return "With no starter, 1, 2 and 4 cholecystectomies got 68, 74 and 66% of another right; the"
        + " clock alone gets 51%. So few vary widely.";
  }
}
