package org.preceptor.store.domain;

import java.util.Set;

/** One author's marks in one lane of one case: the piece that is saved, undone and merged. */
public record LaneMarks(Author author, String lane, MarkSet marks) implements Work {
  public LaneMarks {
    if (!Set.of(lane).containsAll(marks.lanes())) {
      throw new IllegalArgumentException("A lane holds only its own marks");
    }
  }

  @Override
  public String wording() {
    return marks.wording();
  }

  public LaneMarks with(MarkSet edited) {
    return new LaneMarks(author, lane, edited);
  }
}
