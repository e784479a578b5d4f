package org.preceptor.app.home;

import java.util.Objects;
import java.util.logging.Formatter;
import java.util.logging.LogRecord;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Says where in the code something went wrong, and never in what words. Any message, ours or a
 * library's, may quote a name, a narrative or a path, and no filter could know them all.
 */
final class DiscreetFormatter extends Formatter {
  private static final int DEEPEST_CAUSE = 20;
  private static final int MOST_FRAMES = 40;

  /** The system's own phrases, which tell apart faults that share a class of exception. */
  private static final Pattern KNOWN_CAUSE =
      Pattern.compile(
          "No space left on device|Permission denied|Read-only file system|Input/output error"
              + "|Too many open files|out of memory"
              + "|SQLITE_(BUSY|LOCKED|CORRUPT|FULL|IOERR|READONLY|CANTOPEN|NOTADB|CONSTRAINT)");

  @Override
  public String format(LogRecord entry) {
    StringBuilder text =
        new StringBuilder(
            "%s %s %s.%s%n"
                .formatted(
                    entry.getInstant(),
                    entry.getLevel().getName(),
                    entry.getSourceClassName(),
                    entry.getSourceMethodName()));
    Stream.iterate(entry.getThrown(), Objects::nonNull, Throwable::getCause)
        .limit(DEEPEST_CAUSE)
        .forEach(thrown -> describe(thrown, text));
    return text.toString();
  }

  private static void describe(Throwable thrown, StringBuilder text) {
    String cause =
        KNOWN_CAUSE
            .matcher(String.valueOf(thrown.getMessage()))
            .results()
            .findFirst()
            .map(MatchResult::group)
            .map(phrase -> ": " + phrase)
            .orElse("");
    text.append("  %s%s%n".formatted(thrown.getClass().getName(), cause));
    Stream.of(thrown.getStackTrace())
        .limit(MOST_FRAMES)
        .forEach(frame -> text.append("    at %s%n".formatted(frame)));
  }
}
