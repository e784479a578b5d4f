package org.preceptor.store.domain.teaching;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.timeline.Time;

/**
 * Words, a picture or both, between a lesson's clips.
 *
 * @param picture the id under which the store keeps it
 */
public record LessonSlide(String title, String text, Optional<UUID> picture, String notes)
    implements LessonItem {
  public static final LessonSlide BLANK = new LessonSlide("", "", Optional.empty(), "");

  private static final int LONGEST_TEXT = 600;
  private static final int MOST_LINES = 15;
  private static final int LEAST_SECONDS = 4;
  private static final int LETTERS_A_SECOND = 20;

  public LessonSlide {
    title = LessonText.title(title);
    text = LessonText.atMost(LONGEST_TEXT, text, "A slide's text is");
    notes = LessonText.notes(notes);
    if (text.lines().count() > MOST_LINES) {
      throw new BadInputException("A slide's text has more than " + MOST_LINES + " lines.");
    }
  }

  @Override
  public List<Clip> clips() {
    return List.of();
  }

  /** Long enough to read it. */
  @Override
  public Time length() {
    int seconds = LEAST_SECONDS + text.length() / LETTERS_A_SECOND;
    return Time.ofSeconds(seconds);
  }

  @Override
  public List<String> texts() {
    return List.of(text);
  }

  @Override
  public LessonSlide withTitle(String other) {
    return new LessonSlide(other, text, picture, notes);
  }

  @Override
  public LessonSlide withNotes(String other) {
    return new LessonSlide(title, text, picture, other);
  }

  public LessonSlide withText(String other) {
    return new LessonSlide(title, other, picture, notes);
  }

  public LessonSlide withPicture(Optional<UUID> other) {
    return new LessonSlide(title, text, other, notes);
  }
}
