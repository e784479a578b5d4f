package org.preceptor.app.cli.terminal;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where commands open the window. They know it only by this, and so load no toolkit. */
@FunctionalInterface
public interface Display {
  /** For a caller that has no screen, or wants none. */
  Display NONE = request -> false;

  /**
   * What the window opens on.
   *
   * @param project absent for the start screen
   * @param caseId absent for the project's first case
   * @param trainingSettings those that differ from the preset's, for any training started there
   */
  record Request(
      Optional<Path> project, Optional<String> caseId, Map<String, String> trainingSettings) {}

  /** Shows the window until the user closes it. Returns false, at once, if there is no display. */
  boolean show(Request request);
}
