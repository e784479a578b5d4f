package org.preceptor.store.domain;

/** What a person, or the generator, makes of a case. */
public sealed interface Work permits AuthoredTrack, Assessment, LaneMarks {
  /** Whose work it is. */
  Author author();

  /** What its author has typed, as plain text. */
  default String wording() {
    return "";
  }
}
