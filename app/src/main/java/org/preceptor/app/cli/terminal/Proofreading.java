package org.preceptor.app.cli.terminal;

import java.util.concurrent.CancellationException;
import org.preceptor.app.workflow.teach.redact.TextReview;

/** Puts an export's free text before whoever runs the command. */
public final class Proofreading {
  private Proofreading() {}

  /** Lists all of it, and asks only if something doubtful would be written. */
  public static void require(TextReview review, Terminal terminal) {
    review.lines().forEach(terminal::note);
    if (!review.question().map(terminal::confirm).orElse(true)) {
      throw new CancellationException();
    }
  }
}
