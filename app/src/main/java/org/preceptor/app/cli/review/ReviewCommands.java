package org.preceptor.app.cli.review;

import java.util.List;

/** This package's commands, in the order of the help. */
public final class ReviewCommands {
  public static final List<Class<?>> ALL = List.of(DraftCommand.class, TranscribeCommand.class);

  private ReviewCommands() {}
}
