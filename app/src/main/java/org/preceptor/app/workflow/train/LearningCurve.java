package org.preceptor.app.workflow.train;

/** What a few labelled cases buy a phase model of a real procedure. */
public final class LearningCurve {
  private LearningCurve() {}

  /** One line, for the Train screen. */
  public static String sentence() {
    return "PLACEHOLDER: the measured figures for 1, 2 and 4 cases go here.";
  }
}
