package org.preceptor.app.workflow.teach.redact;

import java.util.Optional;

/**
 * Words of a text that identify somebody, or might.
 *
 * @param passage the words with those around them, as they were typed
 */
public record Mention(Verdict verdict, String words, Optional<String> replacement, String passage) {
  /** What becomes of the words, with what most needs a person's eye first. */
  public enum Verdict {
    /** They are kept, and may be a name, a date or a record number. */
    DOUBTFUL,
    REPLACED,
    /** They are kept: spelt like a name that the project knows, but used as ordinary words. */
    ORDINARY
  }

  public String inWords() {
    return switch (verdict) {
      case DOUBTFUL -> "Check \"%s\", which is kept: %s".formatted(words, passage);
      case REPLACED ->
          "\"%s\" becomes \"%s\": %s".formatted(words, replacement.orElseThrow(), passage);
      case ORDINARY -> "\"%s\" is kept as an ordinary word: %s".formatted(words, passage);
    };
  }
}
