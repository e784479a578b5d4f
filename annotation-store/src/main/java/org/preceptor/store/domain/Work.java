package org.preceptor.store.domain;

/** What a person, or the generator, makes of a case. */
public sealed interface Work permits AuthoredTrack, Assessment, AuthoredMarks {
  /** Whose work it is. */
  Author author();
}
