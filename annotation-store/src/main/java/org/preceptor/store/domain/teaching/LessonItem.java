package org.preceptor.store.domain.teaching;

import java.util.List;
import org.preceptor.store.domain.timeline.Time;

/** One step of a lesson. */
public sealed interface LessonItem permits Clip, ClipPair, LessonSlide {
  /** For the audience. It may be empty. */
  String title();

  /** For the speaker. */
  String notes();

  /** The stretches of cases that it shows. */
  List<Clip> clips();

  /** How long it plays, before anything is cut from it. */
  Time length();

  LessonItem withTitle(String other);

  LessonItem withNotes(String other);

  /** The words that it has besides its title and notes. */
  List<String> texts();

  /** Its title, or else what kind of thing it is. */
  default String heading() {
    return !title().isEmpty()
        ? title()
        : List.of("Slide", "Clip", "Side by side").get(clips().size());
  }
}
