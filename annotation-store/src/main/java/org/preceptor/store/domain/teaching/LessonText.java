package org.preceptor.store.domain.teaching;

import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;

/** The limits on a lesson's words. */
final class LessonText {
  private static final int LONGEST_NOTES = 20_000;

  private LessonText() {}

  static String title(String title) {
    return Names.tidy(title).isEmpty() ? "" : Names.checked(title, "A clip's title");
  }

  static String notes(String notes) {
    return atMost(LONGEST_NOTES, notes, "A clip's notes are");
  }

  /** {@code subject} starts the error's sentence, and ends in its verb. */
  static String atMost(int characters, String text, String subject) {
    if (text.length() > characters) {
      throw new BadInputException(subject + " longer than " + characters + " characters.");
    }
    return text;
  }
}
