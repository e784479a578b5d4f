package org.preceptor.app.workflow.project.upkeep;

import java.util.Locale;

/**
 * Something that still holds a purged case.
 *
 * @param removal takes it away for good
 */
public record RemainingCopy(Kind kind, String name, Runnable removal) {
  /** The kinds of copy that a project makes. */
  public enum Kind {
    BACKUP("A copy of the whole database."),
    SNAPSHOT("The frozen inputs of a run that has not finished."),
    RELEASE("Removing it also frees its test cases for training."),
    MODEL("It was trained or checked on the case.");

    private final String explanation;

    Kind(String explanation) {
      this.explanation = explanation;
    }

    public String noun() {
      return name().toLowerCase(Locale.ROOT);
    }

    public String explanation() {
      return explanation;
    }
  }
}
