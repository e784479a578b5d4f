package org.preceptor.store.domain.teaching;

import java.util.List;
import org.preceptor.store.domain.timeline.Time;

/** Two clips side by side. They start together, and the shorter waits on its last frame. */
public record ClipPair(Clip left, Clip right, String title, String notes) implements LessonItem {
  public ClipPair {
    title = LessonText.title(title);
    notes = LessonText.notes(notes);
  }

  /** With the notes of both. */
  public static ClipPair of(Clip left, Clip right) {
    return new ClipPair(left, right, "", (left.notes() + "\n" + right.notes()).strip());
  }

  @Override
  public List<Clip> clips() {
    return List.of(left, right);
  }

  @Override
  public Time length() {
    return left.length().max(right.length());
  }

  @Override
  public List<String> texts() {
    return List.of(left.title(), right.title());
  }

  @Override
  public ClipPair withTitle(String other) {
    return new ClipPair(left, right, other, notes);
  }

  @Override
  public ClipPair withNotes(String other) {
    return new ClipPair(left, right, title, other);
  }
}
